// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_36f47ad92d925d9cc00fa1e3(
    int n1,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = v4 * 0.70710677f;
    float v6 = erf(v5);
    float v7 = 1.0f + v6;
    float v8 = 0.5f * v7;
    float v9 = v4 * v8;
    a0[i3] = v9;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6c45d7d8be8d89be1c5d4e01(
    int n1,
    __global const float* restrict a1,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = a2[i3];
    float v6 = v4 * v5;
    float v7 = v6 * 0.5f;
    float v8 = v5 * 0.70710677f;
    float v9 = v8 * v8;
    float v10 = -v9;
    float v11 = exp(v10);
    float v12 = 1.1283792f * v11;
    float v13 = v7 * v12;
    float v14 = erf(v8);
    float v15 = 1.0f + v14;
    float v16 = 0.5f * v15;
    float v17 = v4 * v16;
    float v18 = v13 * 0.70710677f + v17;
    a0[i3] = v18;
}

// Check 2, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_179a6d2decafc53df566a318(
    int n1,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = 0.044715f * v4;
    float v6 = v5 * v4;
    float v7 = v6 * v4 + v4;
    float v8 = 1.5957692f * v7;
    float v9 = (float)1 / ((float)1 + exp(-v8));
    float v10 = v4 * v9;
    a0[i3] = v10;
}

// Check 2, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_acabab928ee9057ecc75dc29(
    int n1,
    __global const float* restrict a1,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = a2[i3];
    float v6 = v4 * v5;
    float v7 = 0.044715f * v5;
    float v8 = v7 * v5;
    float v9 = v8 * v5 + v5;
    float v10 = 1.5957692f * v9;
    float v11 = (float)1 / ((float)1 + exp(-v10));
    float v12 = 1.0f - v11;
    float v13 = v11 * v12;
    float v14 = v6 * v13;
    float v15 = v4 * v11;
    float v16 = v14 * 1.5957692f + v15;
    float v17 = v14 * 1.5957692f;
    float v18 = v17 * v5;
    float v19 = v18 * v5;
    float v20 = v18 * v7;
    float v21 = v19 * 0.044715f + v20;
    float v22 = v17 * v8 + v21;
    float v23 = v16 + v22;
    a0[i3] = v23;
}
