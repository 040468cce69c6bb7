// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (xs.0: float32, rank 3, xs.1: float32, rank 3, xs.2: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_79cef63a7a4c15c6b05923d5(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    int n13,
    int n15,
    __global const float* restrict a2,
    int n18,
    int n20,
    int n22,
    __global const float* restrict a3,
    int n26,
    int n27,
    int n28,
    int n30,
    __global float* restrict a0,
    int n35,
    int n36
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v14 = v5 * n12 + v9 * n13 + v11;
    int v16 = v9 < n15;
    float v17 = v16 ? a1[v14] : (float)0;
    int v19 = v5 * n18 + v11;
    int v21 = v9 >= n20;
    int v23 = v9 < n22;
    int v24 = v21 & v23;
    float v25 = v24 ? a2[v19] : (float)0;
    int v29 = v5 * n26 + v9 * n27 + v11 + n28;
    int v31 = v9 >= n30;
    float v32 = v31 ? a3[v29] : (float)0;
    float v33 = v25 + v32;
    float v34 = v17 + v33;
    int v37 = v5 * n35 + v9 * n36 + v11;
    a0[v37] = v34;
}

// Check 1, backward (xs.0: float32, rank 3, xs.1: float32, rank 3, xs.2: float32, rank 3)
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

// Check 1, backward (xs.0: float32, rank 3, xs.1: float32, rank 3, xs.2: float32, rank 3)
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
