// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_9ba38874ce18d5da22d82eb1(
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
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    int v12 = v5 * n11 + v7;
    a0[v12] = v10;
}

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_680ef0783471d25fd3d8ef70(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    int n9,
    __global float* restrict a0,
    int n12
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v10 = v5 * n8 + v7 + n9;
    float v11 = a1[v10];
    int v13 = v5 * n12 + v7;
    a0[v13] = v11;
}

// Check 1, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_65c6ec65c6558d36152a2fd8(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    int n13,
    int n14,
    int n16,
    __global const float* restrict a2,
    int n19,
    int n20,
    int n22,
    __global float* restrict a0,
    int n26,
    int n27
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v15 = v5 * n12 + v9 * n13 + v11 + n14;
    int v17 = v9 >= n16;
    float v18 = v17 ? a1[v15] : (float)0;
    int v21 = v5 * n19 + v9 * n20 + v11;
    int v23 = v9 < n22;
    float v24 = v23 ? a2[v21] : (float)0;
    float v25 = v18 + v24;
    int v28 = v5 * n26 + v9 * n27 + v11;
    a0[v28] = v25;
}
