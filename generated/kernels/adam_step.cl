// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (p: float32, rank 2, g: float32, rank 2, first: float32, rank 2, second: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_f5111fedbda3e0cfeac11857(
    int n1,
    float s0,
    float s1,
    __global float* restrict a2,
    __global const float* restrict a3,
    __global float* restrict a0,
    float s2,
    __global float* restrict a1,
    float s3,
    float s4,
    float s5,
    float s6
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a2[i3];
    float v5 = a3[i3];
    float v6 = s1 * v4 + v5;
    float v7 = a0[i3];
    float v8 = v6 - v7;
    float v9 = s0 * v8 + v7;
    float v10 = v6 * v6;
    float v11 = a1[i3];
    float v12 = v10 - v11;
    float v13 = s2 * v12 + v11;
    float v14 = s3 * v4;
    float v15 = s4 * v9;
    float v16 = sqrt(v13);
    float v17 = s5 * v16 + s6;
    float v18 = v15 / v17;
    float v19 = v14 - v18;
    a0[i3] = v9;
    a1[i3] = v13;
    a2[i3] = v19;
}

// Check 2, forward (p: float32, rank 1, g: float32, rank 1, first: float32, rank 1, second: float32, rank 1, peak: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_d7ec156ed9d97bc60cbcfb42(
    int n1,
    float s0,
    float s1,
    __global float* restrict a3,
    __global const float* restrict a4,
    __global float* restrict a0,
    float s2,
    __global float* restrict a1,
    __global float* restrict a2,
    float s3,
    float s4,
    float s5,
    float s6
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a3[i3];
    float v5 = a4[i3];
    float v6 = s1 * v4 + v5;
    float v7 = a0[i3];
    float v8 = v6 - v7;
    float v9 = s0 * v8 + v7;
    float v10 = v6 * v6;
    float v11 = a1[i3];
    float v12 = v10 - v11;
    float v13 = s2 * v12 + v11;
    float v14 = a2[i3];
    float v15 = ((v14 > v13) | (v14 != v14)) ? v14 : v13;
    float v16 = s3 * v4;
    float v17 = s4 * v9;
    float v18 = sqrt(v15);
    float v19 = s5 * v18 + s6;
    float v20 = v17 / v19;
    float v21 = v16 - v20;
    a0[i3] = v9;
    a1[i3] = v13;
    a2[i3] = v15;
    a3[i3] = v21;
}
