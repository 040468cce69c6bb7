// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: float32, rank 2, b: float32, rank 2, target: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_f0477d576576ae4a8f332818(
    int n1,
    int n4,
    int n6,
    float s0,
    __global const long* restrict a1,
    __global const float* restrict a2,
    int n10,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a1[v7];
    float v9 = (float)v8;
    int v11 = v5 * n10 + v7;
    float v12 = a2[v11];
    float v13 = a3[v11];
    float v14 = v12 - v13;
    float v15 = v9 * v14;
    float v16 = s0 - v15;
    int v17 = v16 < 0.0f;
    float v18 = v17 ? 0.0f : v16;
    a0[v11] = v18;
}

// Check 1, backward (a: float32, rank 2, b: float32, rank 2, target: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_08e0b6d33ab1a14c9fec7c68(
    int n1,
    int n4,
    int n6,
    float s0,
    __global const long* restrict a2,
    __global const float* restrict a3,
    int n10,
    __global const float* restrict a4,
    __global const float* restrict a5,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a2[v7];
    float v9 = (float)v8;
    int v11 = v5 * n10 + v7;
    float v12 = a3[v11];
    float v13 = a4[v11];
    float v14 = v12 - v13;
    float v15 = v9 * v14;
    float v16 = s0 - v15;
    int v17 = v16 < 0.0f;
    int v18 = !v17;
    float v19 = a5[v11];
    float v20 = -v19;
    float v21 = v20 * v9;
    float v22 = v18 ? v21 : 0.0f;
    float v23 = -v21;
    float v24 = v18 ? v23 : 0.0f;
    a0[v11] = v22;
    a1[v11] = v24;
}
