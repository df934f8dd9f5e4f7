/* All of vulkan_core.h is described, and a pNext chain survives. That the module compiles has
 * already had the compiler confirm each size and offset. */
#include <stdio.h>

#include <vulkan/vulkan_core.h>

#include "library_vulkan.ayna.h"
#include "survive.h"

static void every_struct_is_described_and_can_be_saved(void **state) {
    (void)state;
    FILE *header = fopen(VULKAN_CORE, "r");
    char line[512];
    char name[256];
    size_t count = 0;
    if (!header) {
        fail_msg("cannot open %s", VULKAN_CORE);
        return;
    }
    while (fgets(line, sizeof line, header)) {
        if (!strchr(line, '{') || (sscanf(line, "typedef struct %255s", name) != 1 &&
                                   sscanf(line, "typedef union %255s", name) != 1))
            continue;
        ayna_ref object = create(name);
        /* Its tag is that of the subtype with the value 0, which it is not. */
        if (strcmp(name, "VkBaseOutStructure") != 0 &&
            ayna_type_kind(type_named(name)) == AYNA_KIND_STRUCT)
            ayna_destroy(survivor(name, object.data).data);
        ayna_destroy(object.data);
        count++;
    }
    assert_int_equal(fclose(header), 0);
    assert_true(count >= 780);
}

static void a_chain_survives(void **state) {
    (void)state;
    VkPhysicalDeviceVulkan13Features newer = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
        .dynamicRendering = VK_TRUE};
    VkPhysicalDeviceFeatures2 features = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                                          .pNext = &newer,
                                          .features.wideLines = VK_TRUE};
    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                     .flags = VK_DEVICE_QUEUE_CREATE_PROTECTED_BIT,
                                     .queueCount = 2,
                                     .pQueuePriorities = (const float[]){1, 0.5F}};
    VkDeviceCreateInfo device = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                 .pNext = &features,
                                 .queueCreateInfoCount = 1,
                                 .pQueueCreateInfos = &queue,
                                 .enabledExtensionCount = 1,
                                 .ppEnabledExtensionNames =
                                     (const char *const[]){"VK_KHR_swapchain"}};

    VkDeviceCreateInfo *copy = survivor("VkDeviceCreateInfo", &device).data;
    const VkPhysicalDeviceFeatures2 *first = copy->pNext;
    const VkPhysicalDeviceVulkan13Features *second = first->pNext;
    assert_true(first != &features && first->sType == features.sType && first->features.wideLines);
    assert_true(second != &newer && second->sType == newer.sType && second->dynamicRendering);
    assert_null(second->pNext);
    assert_true(copy->pQueueCreateInfos[0].pQueuePriorities[1] == 0.5F);
    assert_string_equal(copy->ppEnabledExtensionNames[0], "VK_KHR_swapchain");
    assert_contains(saved, "[\"VK_DEVICE_QUEUE_CREATE_PROTECTED_BIT\"]");
    ayna_destroy(copy);
}

static void odd_members_survive(void **state) {
    (void)state;
    VkMemoryBarrier2 barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER_2,
                                .srcStageMask = VK_PIPELINE_STAGE_2_COPY_BIT};
    ayna_destroy(survivor("VkMemoryBarrier2", &barrier).data);
    assert_contains(saved, "VK_PIPELINE_STAGE_2_COPY_BIT");

    VkShaderModuleCreateInfo shader = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                       .codeSize = 8,
                                       .pCode = (const uint32_t[]){0x07230203, 1}};
    ayna_destroy(survivor("VkShaderModuleCreateInfo", &shader).data);

    VkAccelerationStructureInstanceKHR instance = {.transform.matrix[2][3] = 5,
                                                   .instanceCustomIndex = 0xABCDEF,
                                                   .mask = 0x7F,
                                                   .flags =
                                                       VK_GEOMETRY_INSTANCE_FORCE_OPAQUE_BIT_KHR};
    void *copy = survivor("VkAccelerationStructureInstanceKHR", &instance).data;
    assert_memory_equal(copy, &instance, sizeof instance);
    ayna_destroy(copy);

    VkClearValue clear = {.color.int32 = {-1, 2, 3, 4}};
    copy = survivor("VkClearValue", &clear).data;
    assert_memory_equal(copy, &clear, sizeof clear);
    ayna_destroy(copy);

    /* Vulkan ignores the arrays that a descriptor type does not use, so they may be anything. */
    VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  .descriptorCount = 1,
                                  .descriptorType = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                                  .pImageInfo = (const void *)&clear.color.int32[2],
                                  .pBufferInfo = &(VkDescriptorBufferInfo){.range = VK_WHOLE_SIZE}};
    ayna_destroy(survivor("VkWriteDescriptorSet", &write).data);
    assert_null(strstr(saved, "pImageInfo"));
}

static int start(void **state) {
    (void)state;
    return fixture_start(library_vulkan_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_struct_is_described_and_can_be_saved),
        cmocka_unit_test(a_chain_survives),
        cmocka_unit_test(odd_members_survive),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}
