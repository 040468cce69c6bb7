// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2, target: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_6476c462cc485aeea445ea05(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    __global const float* restrict a2,
    int n10,
    float s0,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a1[v7];
    int v9 = v8 != (-1L);
    int v11 = v5 * n10 + v7;
    float v12 = a2[v11];
    float v13 = v9 ? v12 : 0.0f;
    int v14 = v8 != 1L;
    float v15 = s0 - v12;
    int v16 = v15 < 0.0f;
    float v17 = v16 ? 0.0f : v15;
    float v18 = v14 ? v17 : 0.0f;
    float v19 = v13 + v18;
    a0[v11] = v19;
}

// Check 1, backward (x: float32, rank 2, target: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_4b957019d6bb560920194d14(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    float s0,
    __global const float* restrict a2,
    int n11,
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
    int v9 = v8 != (-1L);
    int v10 = v8 != 1L;
    int v12 = v5 * n11 + v7;
    float v13 = a2[v12];
    float v14 = s0 - v13;
    int v15 = v14 < 0.0f;
    int v16 = !v15;
    int v17 = v10 & v16;
    int v18 = v9 | v17;
    float v19 = a3[v12];
    float v20 = v9 ? v19 : 0.0f;
    float v21 = -v19;
    float v22 = v17 ? v21 : 0.0f;
    float v23 = v20 + v22;
    float v24 = v18 ? v23 : 0.0f;
    a0[v12] = v24;
}
