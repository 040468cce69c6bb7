// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_4ed0b41ce1df45b16f633a64(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global float* restrict a0,
    int n11
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v7 * n8 + v5;
    float v10 = a1[v9];
    int v12 = v5 * n11 + v7;
    a0[v12] = v10;
}
