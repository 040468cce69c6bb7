// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3, writer: int64, rank 3, source: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_8cecb353e1b45bde3a0265ee(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const long* restrict a1,
    long n14,
    __global const float* restrict a2,
    long n17,
    long n18,
    long n19,
    __global const float* restrict a3,
    int n22,
    int n23,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    long v12 = a1[v9];
    int v13 = v12 >= 1L;
    int v15 = v12 < n14;
    int v16 = v13 & v15;
    long v20 = (long)v5 * n17 + v12 * n18 + (long)v11 + n19;
    float v21 = v16 ? a2[v20] : (float)0;
    int v24 = v5 * n22 + v9 * n23 + v11;
    float v25 = a3[v24];
    float v26 = v16 ? v21 : v25;
    a0[v24] = v26;
}

// Check 1, backward (x: float32, rank 3, writer: int64, rank 3, source: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_17a41b11644dc5bcbccb361e(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const long* restrict a1,
    long n14,
    __global const float* restrict a2,
    int n18,
    int n19,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    long v12 = a1[v9];
    int v13 = v12 >= 1L;
    int v15 = v12 < n14;
    int v16 = v13 & v15;
    int v17 = !v16;
    int v20 = v5 * n18 + v9 * n19 + v11;
    float v21 = a2[v20];
    float v22 = v17 ? v21 : 0.0f;
    a0[v20] = v22;
}

// Check 1, backward (x: float32, rank 3, writer: int64, rank 3, source: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_c3b6c0046f6eda6f0a94fd02(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const long* restrict a1,
    __global const float* restrict a2,
    int n18,
    int n19,
    __global float* restrict a0,
    int n23,
    int n24
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        long v15 = a1[i13];
        long v16 = v15 + (-1L);
        int v17 = v16 == (long)v9;
        int v20 = v5 * n18 + i13 * n19 + v11;
        float v21 = a2[v20];
        float v22 = v17 ? v21 : 0.0f;
        acc12 = acc12 + v22;
    }
    int v25 = v5 * n23 + v9 * n24 + v11;
    a0[v25] = acc12;
}
