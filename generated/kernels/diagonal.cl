// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_1c3fe59e896cc4f96495861a(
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
    int v10 = v5 * n8 + v7 * n9 + 1;
    float v11 = a1[v10];
    int v13 = v5 * n12 + v7;
    a0[v13] = v11;
}

// Check 1, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_14e606e8866be92dde3c48b6(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n14,
    __global float* restrict a0,
    int n18,
    int n19
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v12 = v9 - v11;
    int v13 = v12 == (-1);
    int v15 = v5 * n14 + v9;
    float v16 = a1[v15];
    float v17 = v13 ? v16 : 0.0f;
    int v20 = v5 * n18 + v9 * n19 + v11;
    a0[v20] = v17;
}
