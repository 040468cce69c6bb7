// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (logits: float32, rank 2, targets: float32, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_4d693709577fc380a549c562(
    int n1,
    int n6,
    __global const float* restrict a3,
    int n7,
    int n12,
    int n13,
    float s0,
    float n20,
    int n24,
    __global const float* restrict a4,
    __global const float* restrict a5,
    int n26,
    __global float* restrict a0,
    __global float* restrict a1,
    __global float* restrict a2
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = ((float)-INFINITY);
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a3[v8];
        acc4 = ((acc4 > v9) | (acc4 != acc4)) ? acc4 : v9;
    }
    float acc10 = 0.0f;
    for (int i11 = 0; i11 < n12; i11 += 1) {
        int v14 = i3 * n13 + i11;
        float v15 = a3[v14];
        float v16 = v15 - acc4;
        float v17 = exp(v16);
        acc10 = acc10 + v17;
    }
    float acc18 = 0.0f;
    float v19 = 1.0f - s0;
    float v21 = s0 / n20;
    float v22 = log(acc10);
    for (int i23 = 0; i23 < n24; i23 += 1) {
        float v25 = a4[i23];
        int v27 = i3 * n26 + i23;
        float v28 = a5[v27];
        float v29 = v28 * v19 + v21;
        float v30 = v25 * v29;
        float v31 = a3[v27];
        float v32 = v31 - acc4;
        float v33 = v22 - v32;
        acc18 = v30 * v33 + acc18;
    }
    a0[i3] = acc4;
    a1[i3] = acc10;
    a2[i3] = acc18;
}

// Check 1, backward (logits: float32, rank 2, targets: float32, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_8ece662b452a486a1f45460e(
    int n1,
    __global const float* restrict a1,
    float s0,
    float n7,
    __global const float* restrict a4,
    int n11,
    __global const float* restrict a2,
    __global const float* restrict a3,
    int n13,
    __global const float* restrict a6,
    int n22,
    __global const float* restrict a5,
    int n23,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a1[i3];
    float v6 = 1.0f - s0;
    float v8 = s0 / n7;
    float v9 = a4[i3];
    for (int i10 = 0; i10 < n11; i10 += 1) {
        float v12 = a2[i10];
        int v14 = i3 * n13 + i10;
        float v15 = a3[v14];
        float v16 = v15 * v6 + v8;
        float v17 = v12 * v16;
        float v18 = v5 * v17;
        float v19 = v18 / v9;
        acc4 = acc4 + v19;
    }
    float v20 = a6[i3];
    for (int i21 = 0; i21 < n22; i21++) {
        int v24 = i3 * n23 + i21;
        float v25 = a5[v24];
        float v26 = v25 - v20;
        float v27 = exp(v26);
        float v28 = a2[i21];
        float v29 = a3[v24];
        float v30 = v29 * v6 + v8;
        float v31 = v28 * v30;
        float v32 = v5 * v31;
        float v33 = -v32;
        float v34 = acc4 * v27 + v33;
        a0[v24] = v34;
    }
}

// Check 1, backward (logits: float32, rank 2, targets: float32, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_13da264f615569ec41557767(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    __global const float* restrict a2,
    __global const float* restrict a3,
    int n11,
    __global const float* restrict a4,
    __global const float* restrict a5,
    float s0,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float v8 = a1[v5];
    float v9 = a2[v5];
    float v10 = log(v9);
    int v12 = v5 * n11 + v7;
    float v13 = a3[v12];
    float v14 = a4[v5];
    float v15 = v13 - v14;
    float v16 = v10 - v15;
    float v17 = v8 * v16;
    float v18 = a5[v7];
    float v19 = v17 * v18;
    float v20 = 1.0f - s0;
    float v21 = v19 * v20;
    a0[v12] = v21;
}

// Check 1, backward (logits: float32, rank 2, targets: float32, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_7b2aab020ee00132eaa0570f(
    int n1,
    float s0,
    float n6,
    int n9,
    __global const float* restrict a1,
    __global const float* restrict a2,
    __global const float* restrict a3,
    int n13,
    __global const float* restrict a4,
    __global const float* restrict a5,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = 1.0f - s0;
    float v7 = s0 / n6;
    for (int i8 = 0; i8 < n9; i8 += 1) {
        float v10 = a1[i8];
        float v11 = a2[i8];
        float v12 = log(v11);
        int v14 = i8 * n13 + i3;
        float v15 = a3[v14];
        float v16 = a4[i8];
        float v17 = v15 - v16;
        float v18 = v12 - v17;
        float v19 = v10 * v18;
        float v20 = a5[v14];
        float v21 = v20 * v5 + v7;
        acc4 = v19 * v21 + acc4;
    }
    a0[i3] = acc4;
}
