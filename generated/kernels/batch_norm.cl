// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4, running_mean: float32, rank 1, running_var: float32, rank 1, w: float32, rank 1, b: float32, rank 1, batches: int64, rank 0)
__kernel void portable_70bea8d92a21b751017bfbe7(
    int n1,
    int n6,
    int n8,
    __global const float* restrict a5,
    int n9,
    int n10,
    float n14,
    int n17,
    int n19,
    int n20,
    int n21,
    float n25,
    float s0,
    __global const float* restrict a6,
    __global const float* restrict a7,
    int n33,
    int n35,
    int n36,
    int n37,
    __global float* restrict a2,
    float s1,
    __global float* restrict a3,
    __global float* restrict a4,
    float n48,
    float n50,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        for (int i7 = 0; i7 < n8; i7 += 1) {
            int v11 = i5 * n9 + i3 * n10 + i7;
            float v12 = a5[v11];
            acc4 = acc4 + v12;
        }
    }
    float acc13 = 0.0f;
    float v15 = acc4 / n14;
    for (int i16 = 0; i16 < n17; i16 += 1) {
        for (int i18 = 0; i18 < n19; i18 += 1) {
            int v22 = i16 * n20 + i3 * n21 + i18;
            float v23 = a5[v22];
            float v24 = v23 - v15;
            acc13 = v24 * v24 + acc13;
        }
    }
    float v26 = acc13 / n25;
    float v27 = v26 + s0;
    float v28 = rsqrt(v27);
    float v29 = a6[i3];
    float v30 = v28 * v29;
    float v31 = a7[i3];
    for (int i32 = 0; i32 < n33; i32++) {
        for (int i34 = 0; i34 < n35; i34++) {
            int v38 = i32 * n36 + i3 * n37 + i34;
            float v39 = a5[v38];
            float v40 = v39 - v15;
            float v41 = v40 * v30 + v31;
            a2[v38] = v41;
        }
    }
    float v42 = 1.0f - s1;
    float v43 = a3[i3];
    float v44 = v42 * v43;
    float v45 = s1 * v15 + v44;
    float v46 = a4[i3];
    float v47 = s1 * v26;
    float v49 = v47 * n48;
    float v51 = v49 / n50;
    float v52 = v42 * v46 + v51;
    a0[i3] = v15;
    a1[i3] = v26;
    a3[i3] = v45;
    a4[i3] = v52;
}

// Check 1, forward (x: float32, rank 4, running_mean: float32, rank 1, running_var: float32, rank 1, w: float32, rank 1, b: float32, rank 1, batches: int64, rank 0)
__kernel void portable_6443b8d4a69431a76e7f1f34(
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    long v3 = a0[0];
    long v4 = v3 + 1L;
    a0[0] = v4;
}

// Check 1, backward (x: float32, rank 4, running_mean: float32, rank 1, running_var: float32, rank 1, w: float32, rank 1, b: float32, rank 1, batches: int64, rank 0)
__kernel void portable_aaeb10fb8c49a6a8b5d90367(
    int n1,
    __global const float* restrict a5,
    int n8,
    int n10,
    __global const float* restrict a3,
    int n11,
    int n12,
    __global const float* restrict a4,
    __global const float* restrict a6,
    float s0,
    __global const float* restrict a7,
    float n22,
    float n25,
    int n28,
    int n30,
    int n31,
    int n32,
    __global float* restrict a2,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float acc5 = 0.0f;
    float v6 = a5[i3];
    for (int i7 = 0; i7 < n8; i7 += 1) {
        for (int i9 = 0; i9 < n10; i9 += 1) {
            int v13 = i7 * n11 + i3 * n12 + i9;
            float v14 = a3[v13];
            acc4 = acc4 + v14;
            float v15 = a4[v13];
            float v16 = v15 - v6;
            acc5 = v14 * v16 + acc5;
        }
    }
    float v17 = a6[i3];
    float v18 = v17 + s0;
    float v19 = rsqrt(v18);
    float v20 = a7[i3];
    float v21 = v19 * v20;
    float v23 = acc4 / n22;
    float v24 = acc5 / v18;
    float v26 = v24 / n25;
    for (int i27 = 0; i27 < n28; i27++) {
        for (int i29 = 0; i29 < n30; i29++) {
            int v33 = i27 * n31 + i3 * n32 + i29;
            float v34 = a3[v33];
            float v35 = v34 - v23;
            float v36 = a4[v33];
            float v37 = v36 - v6;
            float v38 = v37 * v26;
            float v39 = v35 - v38;
            float v40 = v21 * v39;
            a2[v33] = v40;
        }
    }
    float v41 = acc5 * v19;
    a0[i3] = acc4;
    a1[i3] = v41;
}

// Check 2, forward (x: float32, rank 2)
__kernel void portable_404ec267219beacd3f6b88c0(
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
        int v8 = i5 * n7 + i3;
        float v9 = a3[v8];
        acc4 = acc4 + v9;
    }
    float acc10 = 0.0f;
    float v12 = acc4 / n11;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = i13 * n15 + i3;
        float v17 = a3[v16];
        float v18 = v17 - v12;
        acc10 = v18 * v18 + acc10;
    }
    float v20 = acc10 / n19;
    float v21 = v20 + s0;
    float v22 = rsqrt(v21);
    for (int i23 = 0; i23 < n24; i23++) {
        int v26 = i23 * n25 + i3;
        float v27 = a3[v26];
        float v28 = v27 - v12;
        float v29 = v28 * v22;
        a2[v26] = v29;
    }
    a0[i3] = v12;
    a1[i3] = v20;
}

// Check 2, backward (x: float32, rank 2)
__kernel void portable_2ad7cef76c7bdfe5e8079532(
    int n1,
    __global const float* restrict a4,
    int n8,
    __global const float* restrict a2,
    int n9,
    __global const float* restrict a3,
    __global const float* restrict a1,
    float s0,
    float n17,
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
    float v6 = a4[i3];
    for (int i7 = 0; i7 < n8; i7 += 1) {
        int v10 = i7 * n9 + i3;
        float v11 = a2[v10];
        acc4 = acc4 + v11;
        float v12 = a3[v10];
        float v13 = v12 - v6;
        acc5 = v11 * v13 + acc5;
    }
    float v14 = a1[i3];
    float v15 = v14 + s0;
    float v16 = rsqrt(v15);
    float v18 = acc4 / n17;
    float v19 = acc5 / v15;
    float v21 = v19 / n20;
    for (int i22 = 0; i22 < n23; i22++) {
        int v25 = i22 * n24 + i3;
        float v26 = a2[v25];
        float v27 = v26 - v18;
        float v28 = a3[v25];
        float v29 = v28 - v6;
        float v30 = v29 * v21;
        float v31 = v27 - v30;
        float v32 = v16 * v31;
        a0[v25] = v32;
    }
}
