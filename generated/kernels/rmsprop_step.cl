// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (p: float32, rank 1, g: float32, rank 1, second: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_6ac326bd1d44cfa48c656d8b(
    int n1,
    float s0,
    float s1,
    __global float* restrict a1,
    __global const float* restrict a2,
    __global float* restrict a0,
    float s2,
    float s3
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = a2[i3];
    float v6 = s1 * v4 + v5;
    float v7 = v6 * v6;
    float v8 = a0[i3];
    float v9 = v7 - v8;
    float v10 = s0 * v9 + v8;
    float v11 = sqrt(v10);
    float v12 = v11 + s3;
    float v13 = v6 / v12;
    float v14 = s2 * v13;
    float v15 = v4 - v14;
    a0[i3] = v10;
    a1[i3] = v15;
}

// Check 2, forward (p: float32, rank 1, g: float32, rank 1, second: float32, rank 1, velocity: float32, rank 1, first: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_075561ac4ac9b4ae29c4f85f(
    int n1,
    float s0,
    float s1,
    __global float* restrict a3,
    __global const float* restrict a4,
    __global float* restrict a0,
    __global float* restrict a1,
    float s2,
    __global float* restrict a2,
    float s3,
    float s4
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a3[i3];
    float v5 = a4[i3];
    float v6 = s1 * v4 + v5;
    float v7 = v6 * v6;
    float v8 = a0[i3];
    float v9 = v7 - v8;
    float v10 = s0 * v9 + v8;
    float v11 = a1[i3];
    float v12 = v6 - v11;
    float v13 = s0 * v12 + v11;
    float v14 = a2[i3];
    float v15 = v13 * v13;
    float v16 = v10 - v15;
    float v17 = sqrt(v16);
    float v18 = v17 + s3;
    float v19 = v6 / v18;
    float v20 = s2 * v14 + v19;
    float v21 = s4 * v20;
    float v22 = v4 - v21;
    a0[i3] = v10;
    a1[i3] = v13;
    a2[i3] = v20;
    a3[i3] = v22;
}
