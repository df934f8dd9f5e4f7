"""Prints powers.c, the table that powers.h describes: python3 powers.py > powers.c"""

LOWEST, HIGHEST = -342, 324


def leading_bits(exponent: int) -> int:
    """The first 128 bits of 10**exponent, rounded down."""
    power: int = 10 ** abs(exponent)
    if exponent < 0:
        return (1 << (power.bit_length() + 127)) // power
    return (power << 128) >> power.bit_length()


def main() -> None:
    print("/* Written by powers.py. */")
    print('#include "text/number/powers.h"\n')
    print("const ayna_wide ayna_powers_of_ten[] = {")
    for exponent in range(LOWEST, HIGHEST + 1):
        high, low = divmod(leading_bits(exponent), 1 << 64)
        print(f"    {{0x{high:016X}, 0x{low:016X}}}, /* {exponent} */")
    print("};")


if __name__ == "__main__":
    main()
