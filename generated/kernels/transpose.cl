// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel void portable_63ae8327a3485d1ef223f717(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    int n13,
    __global float* restrict a0,
    int n16,
    int n17
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v14 = v5 * n12 + v11 * n13 + v9;
    float v15 = a1[v14];
    int v18 = v5 * n16 + v9 * n17 + v11;
    a0[v18] = v15;
}
