// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2, target: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_175eef73cd9a75e94cb0fe70(
    int n1,
    __global const float* restrict a1,
    __global const float* restrict a2,
    float s0,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = a2[i3];
    float v6 = v4 - v5;
    float v7 = fabs(v6);
    int v8 = v7 < s0;
    float v9 = 0.5f * v6;
    float v10 = v9 * v6;
    float v11 = 0.5f * s0;
    float v12 = v7 - v11;
    float v13 = s0 * v12;
    float v14 = v8 ? v10 : v13;
    float v15 = v14 / s0;
    a0[i3] = v15;
}

// Check 1, backward (x: float32, rank 2, target: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_a9bd0f1c95ab04179a5e3e90(
    int n1,
    __global const float* restrict a2,
    __global const float* restrict a3,
    float s0,
    __global const float* restrict a4,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a2[i3];
    float v5 = a3[i3];
    float v6 = v4 - v5;
    float v7 = fabs(v6);
    int v8 = v7 < s0;
    float v9 = a4[i3];
    float v10 = v9 / s0;
    float v11 = v10 * v6;
    float v12 = 0.5f * v6;
    float v13 = v10 * v12;
    float v14 = v11 * 0.5f + v13;
    float v15 = v8 ? v14 : 0.0f;
    int v16 = !v8;
    float v17 = v10 * s0;
    float v18 = (v6 > (float)0) ? (float)1 : (v6 < (float)0) ? (float)(-1) : (float)0;
    float v19 = v17 * v18;
    float v20 = v16 ? v19 : 0.0f;
    float v21 = v15 + v20;
    float v22 = -v21;
    a0[i3] = v21;
    a1[i3] = v22;
}
