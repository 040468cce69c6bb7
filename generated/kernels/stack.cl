// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (xs.0: float32, rank 2, xs.1: float32, rank 2, xs.2: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_c82a54d7b3008efc67457989(
    int n1,
    int n4,
    int n6,
    int n8,
    __global const float* restrict a1,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global float* restrict a0,
    int n16
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 < n8;
    int v10 = v5 < 1;
    float v11 = a1[v7];
    float v12 = a2[v7];
    float v13 = v10 ? v11 : v12;
    float v14 = a3[v7];
    float v15 = v9 ? v13 : v14;
    int v17 = v5 * n16 + v7;
    a0[v17] = v15;
}

// Check 1, backward (xs.0: float32, rank 2, xs.1: float32, rank 2, xs.2: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_51bc1f90a96534c1e2ccdced(
    int n1,
    int n8,
    int n9,
    __global const float* restrict a3,
    int n13,
    int n20,
    __global float* restrict a0,
    __global float* restrict a1,
    __global float* restrict a2
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float acc5 = 0.0f;
    float acc6 = 0.0f;
    for (int i7 = 0; i7 < n8; i7 += 1) {
        int v10 = i7 < n9;
        int v11 = i7 < 1;
        int v12 = v10 & v11;
        int v14 = i7 * n13 + i3;
        float v15 = a3[v14];
        float v16 = v12 ? v15 : 0.0f;
        acc4 = acc4 + v16;
        int v17 = i7 >= 1;
        int v18 = v10 & v17;
        float v19 = v18 ? v15 : 0.0f;
        acc5 = acc5 + v19;
        int v21 = i7 >= n20;
        float v22 = v21 ? v15 : 0.0f;
        acc6 = acc6 + v22;
    }
    a0[i3] = acc4;
    a1[i3] = acc5;
    a2[i3] = acc6;
}
