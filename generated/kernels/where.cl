// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (condition: bool, rank 2, a: float32, rank 1, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_7d7a3fd605b1bf6716939d42(
    int n1,
    int n4,
    int n6,
    __global const uchar* restrict a1,
    int n8,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    int v10 = (int)(a1[v9]) != 0;
    float v11 = a2[v7];
    float v12 = a3[v5];
    float v13 = v10 ? v11 : v12;
    a0[v9] = v13;
}

// Check 1, backward (condition: bool, rank 2, a: float32, rank 1, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_d94d5ed548bebcde19d8a30c(
    int n1,
    int n6,
    __global const uchar* restrict a1,
    int n7,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i5 * n7 + i3;
        int v9 = (int)(a1[v8]) != 0;
        float v10 = a2[v8];
        float v11 = v9 ? v10 : 0.0f;
        acc4 = acc4 + v11;
    }
    a0[i3] = acc4;
}

// Check 1, backward (condition: bool, rank 2, a: float32, rank 1, b: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_e774daf11eee0f86bf7fbfd3(
    int n1,
    int n6,
    __global const uchar* restrict a1,
    int n7,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        int v9 = (int)(a1[v8]) != 0;
        int v10 = !v9;
        float v11 = a2[v8];
        float v12 = v10 ? v11 : 0.0f;
        acc4 = acc4 + v12;
    }
    a0[i3] = acc4;
}
