// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (student: float32, rank 2, teacher: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_0c3e6ca26b272fbf7d739b87(
    int n1,
    int n6,
    __global const float* restrict a3,
    int n7,
    int n12,
    int n13,
    float s0,
    int n20,
    int n21,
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
        float v17 = v16 / s0;
        float v18 = exp(v17);
        acc10 = acc10 + v18;
    }
    for (int i19 = 0; i19 < n20; i19++) {
        int v22 = i3 * n21 + i19;
        float v23 = a3[v22];
        float v24 = v23 - acc4;
        float v25 = v24 / s0;
        a0[v22] = v25;
    }
    float v26 = log(acc10);
    a1[i3] = acc10;
    a2[i3] = v26;
}

// Check 1, forward (student: float32, rank 2, teacher: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_1200e2e5904cf503d8c2227a(
    int n1,
    int n6,
    __global const float* restrict a4,
    int n7,
    int n12,
    int n13,
    float s0,
    __global const float* restrict a6,
    int n23,
    int n24,
    __global const float* restrict a5,
    int n36,
    int n37,
    __global float* restrict a0,
    __global float* restrict a1,
    __global float* restrict a2,
    __global float* restrict a3
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = ((float)-INFINITY);
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a4[v8];
        acc4 = ((acc4 > v9) | (acc4 != acc4)) ? acc4 : v9;
    }
    float acc10 = 0.0f;
    for (int i11 = 0; i11 < n12; i11 += 1) {
        int v14 = i3 * n13 + i11;
        float v15 = a4[v14];
        float v16 = v15 - acc4;
        float v17 = v16 / s0;
        float v18 = exp(v17);
        acc10 = acc10 + v18;
    }
    float acc19 = 0.0f;
    float v20 = log(acc10);
    float v21 = a6[i3];
    for (int i22 = 0; i22 < n23; i22 += 1) {
        int v25 = i3 * n24 + i22;
        float v26 = a4[v25];
        float v27 = v26 - acc4;
        float v28 = v27 / s0;
        float v29 = v28 - v20;
        float v30 = exp(v29);
        float v31 = a5[v25];
        float v32 = v28 - v31;
        float v33 = v32 - v20;
        float v34 = v33 + v21;
        acc19 = v30 * v34 + acc19;
    }
    for (int i35 = 0; i35 < n36; i35++) {
        int v38 = i3 * n37 + i35;
        float v39 = a4[v38];
        float v40 = v39 - acc4;
        float v41 = v40 / s0;
        a0[v38] = v41;
    }
    float v42 = s0 * s0;
    float v43 = v42 * acc19;
    a1[i3] = acc10;
    a2[i3] = v20;
    a3[i3] = v43;
}

// Check 1, backward (student: float32, rank 2, teacher: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_9cdc7b40535fbbc046994fe6(
    int n1,
    __global const float* restrict a2,
    float s0,
    __global const float* restrict a4,
    __global const float* restrict a7,
    int n12,
    __global const float* restrict a3,
    int n13,
    __global const float* restrict a6,
    __global const float* restrict a5,
    int n31,
    int n32,
    __global float* restrict a0,
    __global const float* restrict a8,
    int n46,
    int n47,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float acc5 = 0.0f;
    float v6 = a2[i3];
    float v7 = s0 * s0;
    float v8 = v6 * v7;
    float v9 = a4[i3];
    float v10 = a7[i3];
    for (int i11 = 0; i11 < n12; i11 += 1) {
        int v14 = i3 * n13 + i11;
        float v15 = a3[v14];
        float v16 = v15 - v9;
        float v17 = exp(v16);
        acc4 = v8 * v17 + acc4;
        float v18 = a6[v14];
        float v19 = v15 - v18;
        float v20 = v19 - v9;
        float v21 = v20 + v10;
        float v22 = v8 * v21;
        float v23 = v22 * v17;
        float v24 = -v23;
        float v25 = v8 * v17;
        float v26 = -v25;
        float v27 = v24 + v26;
        acc5 = acc5 + v27;
    }
    float v28 = a5[i3];
    float v29 = acc4 / v28;
    for (int i30 = 0; i30 < n31; i30++) {
        int v33 = i3 * n32 + i30;
        float v34 = a6[v33];
        float v35 = exp(v34);
        float v36 = a3[v33];
        float v37 = v36 - v9;
        float v38 = exp(v37);
        float v39 = v8 * v38;
        float v40 = -v39;
        float v41 = v29 * v35 + v40;
        float v42 = v41 / s0;
        a0[v33] = v42;
    }
    float v43 = a8[i3];
    float v44 = acc5 / v43;
    for (int i45 = 0; i45 < n46; i45++) {
        int v48 = i3 * n47 + i45;
        float v49 = a3[v48];
        float v50 = exp(v49);
        float v51 = v49 - v9;
        float v52 = exp(v51);
        float v53 = a6[v48];
        float v54 = v49 - v53;
        float v55 = v54 - v9;
        float v56 = v55 + v10;
        float v57 = v8 * v56;
        float v58 = v57 * v52;
        float v59 = v8 * v52 + v58;
        float v60 = v44 * v50 + v59;
        float v61 = v60 / s0;
        a1[v48] = v61;
    }
}
