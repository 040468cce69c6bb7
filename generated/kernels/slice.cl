// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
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

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6fca757c8ce342619caf603a(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    __global const float* restrict a1,
    int n16,
    int n19,
    __global float* restrict a0,
    int n24
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v7 + n8;
    int v11 = (int)((uint)v9 / (uint)n10);
    int v13 = v11 * n12 - v7;
    int v15 = v13 == n14;
    int v17 = v5 * n16 + v11 + (-1);
    int v18 = v11 >= 1;
    int v20 = v11 < n19;
    int v21 = v18 & v20;
    float v22 = v21 ? a1[v17] : (float)0;
    float v23 = v15 ? v22 : 0.0f;
    int v25 = v5 * n24 + v7;
    a0[v25] = v23;
}

// Check 2, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_3de3fefa17c4237e7f179c87(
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
    int v10 = - v5 * n8 + v7 + n9;
    float v11 = a1[v10];
    int v13 = v5 * n12 + v7;
    a0[v13] = v11;
}

// Check 2, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_ef86ad9c97356f09efc6553c(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n13,
    int n14,
    __global float* restrict a0,
    int n19
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = (int)((uint)v5 / (uint)n8);
    int v11 = v9 * n10 - v5;
    int v12 = v11 == 0;
    int v15 = - v9 * n13 + v7 + n14;
    int v16 = v9 >= 1;
    float v17 = v16 ? a1[v15] : (float)0;
    float v18 = v12 ? v17 : 0.0f;
    int v20 = v5 * n19 + v7;
    a0[v20] = v18;
}
