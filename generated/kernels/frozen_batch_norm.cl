// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4, centre: float32, rank 1, variance: float32, rank 1, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_00d39dfc76e98373f6011a2a(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    int n13,
    __global const float* restrict a2,
    __global const float* restrict a3,
    float s0,
    __global const float* restrict a4,
    __global const float* restrict a5,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v14 = v5 * n12 + v9 * n13 + v11;
    float v15 = a1[v14];
    float v16 = a2[v9];
    float v17 = v15 - v16;
    float v18 = a3[v9];
    float v19 = v18 + s0;
    float v20 = rsqrt(v19);
    float v21 = a4[v9];
    float v22 = v20 * v21;
    float v23 = a5[v9];
    float v24 = v17 * v22 + v23;
    a0[v14] = v24;
}

// Check 1, backward (x: float32, rank 4, centre: float32, rank 1, variance: float32, rank 1, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_9a9a1d5a57a3c34f52bb110b(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    int n13,
    __global const float* restrict a2,
    float s0,
    __global const float* restrict a3,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v14 = v5 * n12 + v9 * n13 + v11;
    float v15 = a1[v14];
    float v16 = a2[v9];
    float v17 = v16 + s0;
    float v18 = rsqrt(v17);
    float v19 = a3[v9];
    float v20 = v18 * v19;
    float v21 = v15 * v20;
    a0[v14] = v21;
}

// Check 1, backward (x: float32, rank 4, centre: float32, rank 1, variance: float32, rank 1, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_c58387491028ef14a4afe881(
    int n1,
    __global const float* restrict a5,
    float s0,
    __global const float* restrict a6,
    __global const float* restrict a8,
    int n18,
    int n20,
    __global const float* restrict a4,
    int n21,
    int n22,
    __global const float* restrict a7,
    __global float* restrict a0,
    __global float* restrict a1,
    __global float* restrict a2,
    __global float* restrict a3
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float acc5 = 0.0f;
    float acc6 = 0.0f;
    float acc7 = 0.0f;
    float v8 = a5[i3];
    float v9 = v8 + s0;
    float v10 = rsqrt(v9);
    float v11 = a6[i3];
    float v12 = v10 * v11;
    float v13 = a8[i3];
    float v14 = (-0.5f) * v10;
    float v15 = v14 * v10;
    float v16 = v15 * v10;
    for (int i17 = 0; i17 < n18; i17 += 1) {
        for (int i19 = 0; i19 < n20; i19 += 1) {
            int v23 = i17 * n21 + i3 * n22 + i19;
            float v24 = a4[v23];
            float v25 = v24 * v12;
            float v26 = -v25;
            acc4 = acc4 + v26;
            float v27 = a7[v23];
            float v28 = v27 - v13;
            float v29 = v24 * v28;
            float v30 = v29 * v11;
            acc5 = v30 * v16 + acc5;
            acc6 = v29 * v10 + acc6;
            acc7 = acc7 + v24;
        }
    }
    a0[i3] = acc4;
    a1[i3] = acc5;
    a2[i3] = acc6;
    a3[i3] = acc7;
}
