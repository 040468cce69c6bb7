// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (start: float32, rank 2, end: float32, rank 1, weight: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_a30d3ad98fe31d6c1105d279(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    __global const float* restrict a3,
    __global const float* restrict a2,
    int n12,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float v8 = a1[v5];
    float v9 = fabs(v8);
    int v10 = v9 < 0.5f;
    float v11 = a3[v7];
    int v13 = v5 * n12 + v7;
    float v14 = a2[v13];
    float v15 = v11 - v14;
    float v16 = v8 * v15 + v14;
    float v17 = 1.0f - v8;
    float v18 = v15 * v17;
    float v19 = v11 - v18;
    float v20 = v10 ? v16 : v19;
    a0[v13] = v20;
}

// Check 1, backward (start: float32, rank 2, end: float32, rank 1, weight: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_62ae7cf7ddcd317e357abc31(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    __global const float* restrict a2,
    int n11,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float v8 = a1[v5];
    float v9 = fabs(v8);
    int v10 = v9 < 0.5f;
    int v12 = v5 * n11 + v7;
    float v13 = a2[v12];
    float v14 = v10 ? v13 : 0.0f;
    float v15 = v13 * v8;
    float v16 = v10 ? v15 : 0.0f;
    int v17 = !v10;
    float v18 = -v13;
    float v19 = 1.0f - v8;
    float v20 = v18 * v19;
    float v21 = v17 ? v20 : 0.0f;
    float v22 = v16 + v21;
    float v23 = -v22;
    float v24 = v14 + v23;
    a0[v12] = v24;
}

// Check 1, backward (start: float32, rank 2, end: float32, rank 1, weight: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6fee30931a4972c38154e463(
    int n1,
    int n6,
    __global const float* restrict a1,
    __global const float* restrict a2,
    int n11,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        float v7 = a1[i5];
        float v8 = fabs(v7);
        int v9 = v8 < 0.5f;
        int v10 = !v9;
        int v12 = i5 * n11 + i3;
        float v13 = a2[v12];
        float v14 = v10 ? v13 : 0.0f;
        float v15 = v13 * v7;
        float v16 = v9 ? v15 : 0.0f;
        float v17 = -v13;
        float v18 = 1.0f - v7;
        float v19 = v17 * v18;
        float v20 = v10 ? v19 : 0.0f;
        float v21 = v16 + v20;
        float v22 = v14 + v21;
        acc4 = acc4 + v22;
    }
    a0[i3] = acc4;
}

// Check 1, backward (start: float32, rank 2, end: float32, rank 1, weight: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6cdb7acbea2301c67e60815f(
    int n1,
    __global const float* restrict a1,
    int n10,
    __global const float* restrict a2,
    int n11,
    __global const float* restrict a3,
    __global const float* restrict a4,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a1[i3];
    float v6 = fabs(v5);
    int v7 = v6 < 0.5f;
    int v8 = !v7;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = i3 * n11 + i9;
        float v13 = a2[v12];
        float v14 = a3[i9];
        float v15 = a4[v12];
        float v16 = v14 - v15;
        float v17 = v13 * v16;
        float v18 = v7 ? v17 : 0.0f;
        float v19 = -v13;
        float v20 = v19 * v16;
        float v21 = -v20;
        float v22 = v8 ? v21 : 0.0f;
        float v23 = v18 + v22;
        acc4 = acc4 + v23;
    }
    a0[i3] = acc4;
}

// Check 2, forward (start: float32, rank 1, end: float32, rank 1, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_2bf2e62aa28cdbda6d190424(
    int n1,
    __global const float* restrict a1,
    __global const float* restrict a3,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = fabs(v4);
    int v6 = v5 < 0.5f;
    float v7 = a3[i3];
    float v8 = a2[i3];
    float v9 = v7 - v8;
    float v10 = v4 * v9 + v8;
    float v11 = 1.0f - v4;
    float v12 = v9 * v11;
    float v13 = v7 - v12;
    float v14 = v6 ? v10 : v13;
    a0[i3] = v14;
}

// Check 2, backward (start: float32, rank 1, end: float32, rank 1, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_48cd752432107a33f254e66d(
    int n1,
    __global const float* restrict a3,
    __global const float* restrict a4,
    __global const float* restrict a5,
    __global const float* restrict a6,
    __global float* restrict a0,
    __global float* restrict a1,
    __global float* restrict a2
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a3[i3];
    float v5 = fabs(v4);
    int v6 = v5 < 0.5f;
    float v7 = a4[i3];
    float v8 = v6 ? v7 : 0.0f;
    float v9 = v7 * v4;
    float v10 = v6 ? v9 : 0.0f;
    int v11 = !v6;
    float v12 = -v7;
    float v13 = 1.0f - v4;
    float v14 = v12 * v13;
    float v15 = v11 ? v14 : 0.0f;
    float v16 = v10 + v15;
    float v17 = -v16;
    float v18 = v8 + v17;
    float v19 = v11 ? v7 : 0.0f;
    float v20 = v19 + v16;
    float v21 = a5[i3];
    float v22 = a6[i3];
    float v23 = v21 - v22;
    float v24 = v7 * v23;
    float v25 = v6 ? v24 : 0.0f;
    float v26 = v12 * v23;
    float v27 = -v26;
    float v28 = v11 ? v27 : 0.0f;
    float v29 = v25 + v28;
    a0[i3] = v18;
    a1[i3] = v20;
    a2[i3] = v29;
}
