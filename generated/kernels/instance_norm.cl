// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4, running_mean: float32, rank 1, running_var: float32, rank 1, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_f24fbd9026323aa67c025d9d(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a4,
    int n11,
    int n12,
    float n16,
    int n19,
    int n20,
    int n21,
    float n25,
    float s0,
    __global const float* restrict a5,
    __global const float* restrict a6,
    int n32,
    int n33,
    int n34,
    __global float* restrict a3,
    __global float* restrict a0,
    int n40,
    __global float* restrict a1,
    __global float* restrict a2
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v13 = v5 * n11 + v7 * n12 + i9;
        float v14 = a4[v13];
        acc8 = acc8 + v14;
    }
    float acc15 = 0.0f;
    float v17 = acc8 / n16;
    for (int i18 = 0; i18 < n19; i18 += 1) {
        int v22 = v5 * n20 + v7 * n21 + i18;
        float v23 = a4[v22];
        float v24 = v23 - v17;
        acc15 = v24 * v24 + acc15;
    }
    float v26 = acc15 / n25;
    float v27 = v26 + s0;
    float v28 = rsqrt(v27);
    float v29 = a5[v7];
    float v30 = a6[v7];
    for (int i31 = 0; i31 < n32; i31++) {
        int v35 = v5 * n33 + v7 * n34 + i31;
        float v36 = a4[v35];
        float v37 = v36 - v17;
        float v38 = v37 * v28;
        float v39 = v38 * v29 + v30;
        a3[v35] = v39;
    }
    int v41 = v5 * n40 + v7;
    a0[v41] = v17;
    a1[v41] = v17;
    a2[v41] = v26;
}

// Check 1, forward (x: float32, rank 4, running_mean: float32, rank 1, running_var: float32, rank 1, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_36a3462c3d35da5ca3da7106(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
    float s0,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i5 * n7 + i3;
        float v9 = a1[v8];
        acc4 = acc4 + v9;
    }
    float v10 = acc4 / 2.0f;
    float v11 = 1.0f - s0;
    float v12 = a0[i3];
    float v13 = v11 * v12;
    float v14 = s0 * v10 + v13;
    a0[i3] = v14;
}

// Check 1, forward (x: float32, rank 4, running_mean: float32, rank 1, running_var: float32, rank 1, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_044433554777c7dae07ff6fd(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
    float s0,
    __global float* restrict a0,
    float n14,
    float n16
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i5 * n7 + i3;
        float v9 = a1[v8];
        acc4 = acc4 + v9;
    }
    float v10 = 1.0f - s0;
    float v11 = a0[i3];
    float v12 = acc4 / 2.0f;
    float v13 = s0 * v12;
    float v15 = v13 * n14;
    float v17 = v15 / n16;
    float v18 = v10 * v11 + v17;
    a0[i3] = v18;
}

// Check 1, backward (x: float32, rank 4, running_mean: float32, rank 1, running_var: float32, rank 1, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_a6c19f460a5ce5f917e37544(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a2,
    __global const float* restrict a5,
    int n11,
    __global const float* restrict a3,
    float s0,
    int n21,
    __global const float* restrict a1,
    int n22,
    int n23,
    __global const float* restrict a4,
    float n32,
    __global const float* restrict a6,
    float n35,
    int n38,
    int n39,
    int n40,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    float acc9 = 0.0f;
    float v10 = a2[v7];
    int v12 = v5 * n11 + v7;
    float v13 = a5[v12];
    float v14 = a3[v12];
    float v15 = v14 + s0;
    float v16 = rsqrt(v15);
    float v17 = (-0.5f) * v16;
    float v18 = v17 * v16;
    float v19 = v18 * v16;
    for (int i20 = 0; i20 < n21; i20 += 1) {
        int v24 = v5 * n22 + v7 * n23 + i20;
        float v25 = a1[v24];
        float v26 = v25 * v10;
        float v27 = a4[v24];
        float v28 = v27 - v13;
        float v29 = v26 * v28;
        acc8 = v29 * v19 + acc8;
        float v30 = v26 * v16;
        float v31 = -v30;
        acc9 = acc9 + v31;
    }
    float v33 = acc8 / n32;
    float v34 = a6[v12];
    float v36 = acc9 / n35;
    for (int i37 = 0; i37 < n38; i37++) {
        int v41 = v5 * n39 + v7 * n40 + i37;
        float v42 = a1[v41];
        float v43 = v42 * v10;
        float v44 = a4[v41];
        float v45 = v44 - v34;
        float v46 = v33 * v45;
        float v47 = v33 * v45 + v46;
        float v48 = v47 + v36;
        float v49 = v43 * v16 + v48;
        a0[v41] = v49;
    }
}

// Check 1, backward (x: float32, rank 4, running_mean: float32, rank 1, running_var: float32, rank 1, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_530926469611081b890b7528(
    int n1,
    int n7,
    __global const float* restrict a4,
    int n8,
    __global const float* restrict a5,
    float s0,
    int n15,
    __global const float* restrict a2,
    int n16,
    int n17,
    __global const float* restrict a3,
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
        float v10 = a4[v9];
        float v11 = a5[v9];
        float v12 = v11 + s0;
        float v13 = rsqrt(v12);
        for (int i14 = 0; i14 < n15; i14 += 1) {
            int v18 = i6 * n16 + i3 * n17 + i14;
            float v19 = a2[v18];
            float v20 = a3[v18];
            float v21 = v20 - v10;
            float v22 = v21 * v13;
            acc4 = v19 * v22 + acc4;
            acc5 = acc5 + v19;
        }
    }
    a0[i3] = acc4;
    a1[i3] = acc5;
}
