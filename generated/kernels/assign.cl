// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (target: float32, rank 2, source: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_73d71fc2c2eb9ab4c5ae5600(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    __global float* restrict a0,
    int n9
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float v8 = a1[v7];
    int v10 = v5 * n9 + v7;
    a0[v10] = v8;
}
