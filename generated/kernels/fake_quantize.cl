// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2, scale: float32, rank 2, zero_point: int32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_bdcac9d39a4b123582238b91(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global const float* restrict a2,
    __global const int* restrict a3,
    float n18,
    float n20,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    float v11 = a2[v5];
    float v12 = 1.0f / v11;
    float v13 = v10 * v12;
    float v14 = rint(v13);
    long v15 = (long)(a3[v5]);
    float v16 = (float)v15;
    float v17 = v14 + v16;
    float v19 = ((v17 > n18) | (v17 != v17)) ? v17 : n18;
    float v21 = ((v19 < n20) | (v19 != v19)) ? v19 : n20;
    float v22 = v21 - v16;
    float v23 = v22 * v11;
    a0[v9] = v23;
}

// Check 1, backward (x: float32, rank 2, scale: float32, rank 2, zero_point: int32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_73f81419b82bc6730cced448(
    int n1,
    int n4,
    int n6,
    float n8,
    __global const float* restrict a1,
    int n9,
    __global const float* restrict a2,
    __global const int* restrict a3,
    float n20,
    __global const float* restrict a4,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v10 = v5 * n9 + v7;
    float v11 = a1[v10];
    float v12 = a2[v5];
    float v13 = 1.0f / v12;
    float v14 = v11 * v13;
    float v15 = rint(v14);
    long v16 = (long)(a3[v5]);
    float v17 = (float)v16;
    float v18 = v15 + v17;
    int v19 = n8 <= v18;
    int v21 = v18 <= n20;
    int v22 = v19 & v21;
    float v23 = a4[v10];
    float v24 = v22 ? v23 : 0.0f;
    a0[v10] = v24;
}

// Check 1, backward (x: float32, rank 2, scale: float32, rank 2, zero_point: int32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_2665ad5d60146ad7de26ae1d(
    int n1,
    __global const float* restrict a4,
    __global const int* restrict a5,
    int n10,
    __global const float* restrict a1,
    int n11,
    __global const float* restrict a2,
    float n15,
    __global const float* restrict a3,
    float n21,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a4[i3];
    float v6 = 1.0f / v5;
    long v7 = (long)(a5[i3]);
    float v8 = (float)v7;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = i3 * n11 + i9;
        float v13 = a1[v12];
        float v14 = a2[v12];
        float v16 = a3[v12];
        float v17 = v16 * v6;
        float v18 = rint(v17);
        float v19 = v18 + v8;
        int v20 = n15 <= v19;
        int v22 = v19 <= n21;
        int v23 = v20 & v22;
        float v24 = v23 ? v16 : 0.0f;
        float v25 = v14 - v24;
        float v26 = v13 * v25;
        float v27 = v26 / v5;
        acc4 = acc4 + v27;
    }
    a0[i3] = acc4;
}
