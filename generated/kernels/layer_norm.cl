// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_e7255ff31b4f3f99428d5d57(
    int n1,
    int n6,
    __global const float* restrict a3,
    int n7,
    float n11,
    int n14,
    int n15,
    float n19,
    float s0,
    int n24,
    int n25,
    __global const float* restrict a4,
    __global const float* restrict a5,
    __global float* restrict a2,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a3[v8];
        acc4 = acc4 + v9;
    }
    float acc10 = 0.0f;
    float v12 = acc4 / n11;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = i3 * n15 + i13;
        float v17 = a3[v16];
        float v18 = v17 - v12;
        acc10 = v18 * v18 + acc10;
    }
    float v20 = acc10 / n19;
    float v21 = v20 + s0;
    float v22 = rsqrt(v21);
    for (int i23 = 0; i23 < n24; i23++) {
        int v26 = i3 * n25 + i23;
        float v27 = a3[v26];
        float v28 = v27 - v12;
        float v29 = v28 * v22;
        float v30 = a4[i23];
        float v31 = a5[i23];
        float v32 = v29 * v30 + v31;
        a2[v26] = v32;
    }
    a0[i3] = v12;
    a1[i3] = v22;
}

// Check 1, backward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_1435a6dfa4a884685e173635(
    int n1,
    __global const float* restrict a5,
    __global const float* restrict a1,
    int n9,
    __global const float* restrict a2,
    int n10,
    __global const float* restrict a3,
    __global const float* restrict a4,
    float n18,
    float n20,
    int n23,
    int n24,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float acc5 = 0.0f;
    float v6 = a5[i3];
    float v7 = a1[i3];
    for (int i8 = 0; i8 < n9; i8 += 1) {
        int v11 = i3 * n10 + i8;
        float v12 = a2[v11];
        float v13 = a3[i8];
        acc4 = v12 * v13 + acc4;
        float v14 = v12 * v13;
        float v15 = a4[v11];
        float v16 = v15 - v6;
        float v17 = v16 * v7;
        acc5 = v14 * v17 + acc5;
    }
    float v19 = acc4 / n18;
    float v21 = acc5 / n20;
    for (int i22 = 0; i22 < n23; i22++) {
        int v25 = i3 * n24 + i22;
        float v26 = a2[v25];
        float v27 = a3[i22];
        float v28 = v26 * v27;
        float v29 = v28 - v19;
        float v30 = a4[v25];
        float v31 = v30 - v6;
        float v32 = v31 * v7;
        float v33 = v32 * v21;
        float v34 = v29 - v33;
        float v35 = v7 * v34;
        a0[v25] = v35;
    }
}

// Check 1, backward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_82f422c5a43de44d3364e53a(
    int n1,
    int n7,
    __global const float* restrict a2,
    int n8,
    __global const float* restrict a3,
    __global const float* restrict a4,
    __global const float* restrict a5,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float acc5 = 0.0f;
    for (int i6 = 0; i6 < n7; i6 += 1) {
        int v9 = i6 * n8 + i3;
        float v10 = a2[v9];
        float v11 = a3[v9];
        float v12 = a4[i6];
        float v13 = v11 - v12;
        float v14 = v10 * v13;
        float v15 = a5[i6];
        acc4 = v14 * v15 + acc4;
        acc5 = acc5 + v10;
    }
    a0[i3] = acc4;
    a1[i3] = acc5;
}

// Check 2, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_e8ed6dd8342578b78857f24c(
    int n1,
    int n6,
    __global const float* restrict a3,
    int n7,
    float n11,
    int n14,
    int n15,
    float n19,
    float s0,
    int n24,
    int n25,
    __global float* restrict a2,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a3[v8];
        acc4 = acc4 + v9;
    }
    float acc10 = 0.0f;
    float v12 = acc4 / n11;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = i3 * n15 + i13;
        float v17 = a3[v16];
        float v18 = v17 - v12;
        acc10 = v18 * v18 + acc10;
    }
    float v20 = acc10 / n19;
    float v21 = v20 + s0;
    float v22 = rsqrt(v21);
    for (int i23 = 0; i23 < n24; i23++) {
        int v26 = i3 * n25 + i23;
        float v27 = a3[v26];
        float v28 = v27 - v12;
        float v29 = v28 * v22;
        a2[v26] = v29;
    }
    a0[i3] = v12;
    a1[i3] = v22;
}

// Check 2, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_708dd657f1c2a39d18aba964(
    int n1,
    __global const float* restrict a4,
    __global const float* restrict a1,
    int n9,
    __global const float* restrict a2,
    int n10,
    __global const float* restrict a3,
    float n16,
    float n18,
    int n21,
    int n22,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float acc5 = 0.0f;
    float v6 = a4[i3];
    float v7 = a1[i3];
    for (int i8 = 0; i8 < n9; i8 += 1) {
        int v11 = i3 * n10 + i8;
        float v12 = a2[v11];
        acc4 = acc4 + v12;
        float v13 = a3[v11];
        float v14 = v13 - v6;
        float v15 = v14 * v7;
        acc5 = v12 * v15 + acc5;
    }
    float v17 = acc4 / n16;
    float v19 = acc5 / n18;
    for (int i20 = 0; i20 < n21; i20++) {
        int v23 = i3 * n22 + i20;
        float v24 = a2[v23];
        float v25 = v24 - v17;
        float v26 = a3[v23];
        float v27 = v26 - v6;
        float v28 = v27 * v7;
        float v29 = v28 * v19;
        float v30 = v25 - v29;
        float v31 = v7 * v30;
        a0[v23] = v31;
    }
}
