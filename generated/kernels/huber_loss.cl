// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2, target: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_a4dc256e1c3a6c7fe0d9bf2e(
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
    a0[i3] = v14;
}

// Check 1, backward (x: float32, rank 2, target: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_826d4b6056137ea057064eaa(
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
    float v10 = v9 * v6;
    float v11 = 0.5f * v6;
    float v12 = v9 * v11;
    float v13 = v10 * 0.5f + v12;
    float v14 = v8 ? v13 : 0.0f;
    int v15 = !v8;
    float v16 = v9 * s0;
    float v17 = (v6 > (float)0) ? (float)1 : (v6 < (float)0) ? (float)(-1) : (float)0;
    float v18 = v16 * v17;
    float v19 = v15 ? v18 : 0.0f;
    float v20 = v14 + v19;
    float v21 = -v20;
    a0[i3] = v20;
    a1[i3] = v21;
}
