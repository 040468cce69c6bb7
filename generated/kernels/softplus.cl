// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_27969ba8b05bdae8f7d2e607(
    int n1,
    float s0,
    __global const float* restrict a1,
    float s1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = s0 * v4;
    int v6 = v5 > s1;
    int v7 = v5 > 0.0f;
    float v8 = -v5;
    float v9 = exp(v8);
    float v10 = log1p(v9);
    float v11 = v5 + v10;
    float v12 = exp(v5);
    float v13 = log1p(v12);
    float v14 = v7 ? v11 : v13;
    float v15 = v14 / s0;
    float v16 = v6 ? v4 : v15;
    a0[i3] = v16;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_4fef06e07de73b5aafc5de0a(
    int n1,
    float s0,
    __global const float* restrict a1,
    float s1,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = s0 * v4;
    int v6 = v5 > s1;
    float v7 = a2[i3];
    float v8 = v6 ? v7 : 0.0f;
    int v9 = !v6;
    int v10 = v5 > 0.0f;
    float v11 = v7 / s0;
    float v12 = -v5;
    float v13 = exp(v12);
    float v14 = 1.0f + v13;
    float v15 = v11 / v14;
    float v16 = v15 * v13;
    float v17 = -v16;
    float v18 = v11 + v17;
    float v19 = v10 ? v18 : 0.0f;
    int v20 = !v10;
    float v21 = exp(v5);
    float v22 = 1.0f + v21;
    float v23 = v11 / v22;
    float v24 = v23 * v21;
    float v25 = v20 ? v24 : 0.0f;
    float v26 = v19 + v25;
    float v27 = v26 * s0;
    float v28 = v9 ? v27 : 0.0f;
    float v29 = v8 + v28;
    a0[i3] = v29;
}
