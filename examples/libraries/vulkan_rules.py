"""Writes the header of rules for vulkan_core.h from the registry that comes with it.

Usage: vulkan_rules.py vk.xml vulkan_core.h vulkan_rules.h
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

BASE = "VkBaseOutStructure"

HEAD = f"""/* Made from vk.xml by vulkan_rules.py. */
#pragma once

#include <vulkan/vulkan_core.h>

#include <ayna/annotate.h>

AYNA_RULE("Vk*")
AYNA_DEFAULT("Vk*FlagBits*", flags)
AYNA_DEFAULT("Vk*.*_MAX_ENUM*", skip)
AYNA_RULE("VkBool32", as(bool))

/* Every struct with an sType derives from this one, so a pNext chain is a list of subtypes. */
AYNA_RULE("{BASE}", tag(sType))
AYNA_RULE("{BASE}.pNext", borrowed)
"""

# The specification says in prose which of these arrays a descriptor type uses.
IMAGES = "descriptorType <= VK_DESCRIPTOR_TYPE_STORAGE_IMAGE"
IMAGES += " || descriptorType == VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT"
BETWEEN = "descriptorType >= VK_DESCRIPTOR_TYPE_{} && descriptorType <= VK_DESCRIPTOR_TYPE_{}"
CONCURRENT = "{} == VK_SHARING_MODE_CONCURRENT"
CONDITIONS = {
    "VkWriteDescriptorSet.pImageInfo": IMAGES,
    "VkWriteDescriptorSet.pTexelBufferView": BETWEEN.format(
        "UNIFORM_TEXEL_BUFFER", "STORAGE_TEXEL_BUFFER"
    ),
    "VkWriteDescriptorSet.pBufferInfo": BETWEEN.format("UNIFORM_BUFFER", "STORAGE_BUFFER_DYNAMIC"),
    "VkBufferCreateInfo.pQueueFamilyIndices": CONCURRENT.format("sharingMode"),
    "VkImageCreateInfo.pQueueFamilyIndices": CONCURRENT.format("sharingMode"),
    "VkSwapchainCreateInfoKHR.pQueueFamilyIndices": CONCURRENT.format("imageSharingMode"),
}


def rule(pattern: str, attributes: list[str]) -> str:
    return f'AYNA_RULE("{pattern}", {", ".join(attributes)})'


def pointer_attributes(member: Element) -> list[str]:
    """What a pointer leads to, from its `len`, which has one entry for each level."""
    target = member.findtext("type")
    levels = "".join(part.tail or "" for part in member if part.tag == "type").count("*")
    length = member.get("altlen") or member.get("len", "").split(",")[0]
    if levels == 0 or length == "null-terminated":
        return []
    if not length:
        return [] if target in ("void", "char") else ["borrowed"]
    attributes = [f"count({length})"]
    if levels == 1 and target == "void":
        attributes += ["as(uint8_t)", "bytes"]
    if levels == 2 and target not in ("void", "char"):
        attributes.append("each(borrowed)")
    return attributes


def struct_rules(struct: Element, declared: set[str]) -> Iterator[str]:
    name = struct.attrib["name"]
    for member in struct.iterfind("member"):
        field = f"{name}.{member.findtext('name')}"
        if field.endswith(".sType") and member.get("values") in declared:
            yield rule(name, [f"base({BASE})", f"when({member.get('values')})"])
        attributes = [] if field.endswith(".pNext") else pointer_attributes(member)
        if member.get("selector"):
            attributes.append(f"tag({member.get('selector')})")
        if member.get("selection"):
            attributes.append(f"when({member.get('selection')})")
        if field in CONDITIONS:
            attributes.append(f"live_if({CONDITIONS[field]})")
        if attributes:
            yield rule(field, attributes)


def constant_prefix(bits: str) -> str:
    """VkAccessFlagBits2 has the constants VK_ACCESS_2_*."""
    words = re.findall(r"[A-Z][a-z]+|\d+", bits.replace("FlagBits", ""))
    return "_".join(words).upper() + "_"


def flags_rules(mask: Element, declared: set[str]) -> Iterator[str]:
    """A mask is a typedef apart from its bits, and 64-bit bits are constants, not an enum."""
    name = mask.findtext("name") or ""
    bits = mask.get("requires") or mask.get("bitvalues")
    if name in declared and bits in declared:
        if mask.get("bitvalues"):
            yield rule(bits, [f'values("{constant_prefix(bits)}*")', "flags"])
        yield rule(name, [f"as({bits})"])


def rules(registry: Element, header: str) -> Iterator[str]:
    declared = set(re.findall(r"\w+", header))
    for entry in registry.iterfind("types/type"):
        if entry.get("category") == "bitmask":
            yield from flags_rules(entry, declared)
        elif entry.get("category") in ("struct", "union") and entry.get("name") in declared:
            yield from struct_rules(entry, declared)


def main(registry: str, header: str, output: str) -> None:
    lines = rules(ElementTree.parse(registry).getroot(), Path(header).read_text("utf-8"))
    Path(output).write_text(HEAD + "\n" + "\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
