// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (p: float32, rank 1, g: float32, rank 1, second: float32, rank 1, moves: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_abc8316780105eba596c7d59(
    int n1,
    float s0,
    float s1,
    __global float* restrict a2,
    __global const float* restrict a3,
    __global float* restrict a0,
    __global float* restrict a1,
    float s2,
    float s3
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a2[i3];
    float v5 = a3[i3];
    float v6 = s1 * v4 + v5;
    float v7 = v6 * v6;
    float v8 = a0[i3];
    float v9 = v7 - v8;
    float v10 = s0 * v9 + v8;
    float v11 = a1[i3];
    float v12 = v11 + s2;
    float v13 = sqrt(v12);
    float v14 = v10 + s2;
    float v15 = sqrt(v14);
    float v16 = v13 / v15;
    float v17 = v16 * v6;
    float v18 = v17 * v17;
    float v19 = v18 - v11;
    float v20 = s0 * v19 + v11;
    float v21 = s3 * v17;
    float v22 = v4 - v21;
    a0[i3] = v10;
    a1[i3] = v20;
    a2[i3] = v22;
}
