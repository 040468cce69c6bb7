// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (student: float32, rank 2, teacher: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_c6ac4d3838d1a61d8ef45229(
    int n1,
    int n6,
    __global const float* restrict a3,
    int n7,
    float s0,
    int n13,
    int n14,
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
    float v11 = acc4 / s0;
    for (int i12 = 0; i12 < n13; i12 += 1) {
        int v15 = i3 * n14 + i12;
        float v16 = a3[v15];
        float v17 = v16 / s0;
        float v18 = v17 - v11;
        float v19 = exp(v18);
        acc10 = acc10 + v19;
    }
    float v20 = log(acc10);
    float v21 = v11 + v20;
    a0[i3] = v11;
    a1[i3] = acc10;
    a2[i3] = v21;
}

// Check 1, forward (student: float32, rank 2, teacher: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_e3487407c076639b722eb009(
    int n1,
    int n6,
    __global const float* restrict a4,
    int n7,
    float s0,
    int n13,
    int n14,
    __global const float* restrict a6,
    int n25,
    int n26,
    __global const float* restrict a5,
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
    float v11 = acc4 / s0;
    for (int i12 = 0; i12 < n13; i12 += 1) {
        int v15 = i3 * n14 + i12;
        float v16 = a4[v15];
        float v17 = v16 / s0;
        float v18 = v17 - v11;
        float v19 = exp(v18);
        acc10 = acc10 + v19;
    }
    float acc20 = 0.0f;
    float v21 = log(acc10);
    float v22 = v11 + v21;
    float v23 = a6[i3];
    for (int i24 = 0; i24 < n25; i24 += 1) {
        int v27 = i3 * n26 + i24;
        float v28 = a4[v27];
        float v29 = v28 / s0;
        float v30 = v29 - v22;
        float v31 = exp(v30);
        float v32 = a5[v27];
        float v33 = v28 - v32;
        float v34 = v33 / s0;
        float v35 = v34 - v22;
        float v36 = v35 + v23;
        acc20 = v31 * v36 + acc20;
    }
    float v37 = s0 * s0;
    float v38 = v37 * acc20;
    a0[i3] = v11;
    a1[i3] = acc10;
    a2[i3] = v22;
    a3[i3] = v38;
}

// Check 1, backward (student: float32, rank 2, teacher: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_a2d027f343e2af8d99f99212(
    int n1,
    __global const float* restrict a2,
    float s0,
    __global const float* restrict a4,
    __global const float* restrict a8,
    int n12,
    __global const float* restrict a3,
    int n13,
    __global const float* restrict a6,
    __global const float* restrict a5,
    __global const float* restrict a7,
    int n34,
    int n35,
    __global float* restrict a0,
    __global const float* restrict a9,
    __global const float* restrict a10,
    int n55,
    int n56,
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
    float v10 = a8[i3];
    for (int i11 = 0; i11 < n12; i11 += 1) {
        int v14 = i3 * n13 + i11;
        float v15 = a3[v14];
        float v16 = v15 / s0;
        float v17 = v16 - v9;
        float v18 = exp(v17);
        acc4 = v8 * v18 + acc4;
        float v19 = a6[v14];
        float v20 = v15 - v19;
        float v21 = v20 / s0;
        float v22 = v21 - v9;
        float v23 = v22 + v10;
        float v24 = v8 * v23;
        float v25 = v24 * v18;
        float v26 = -v25;
        float v27 = v8 * v18;
        float v28 = -v27;
        float v29 = v26 + v28;
        acc5 = acc5 + v29;
    }
    float v30 = a5[i3];
    float v31 = acc4 / v30;
    float v32 = a7[i3];
    for (int i33 = 0; i33 < n34; i33++) {
        int v36 = i3 * n35 + i33;
        float v37 = a3[v36];
        float v38 = v37 / s0;
        float v39 = v38 - v9;
        float v40 = exp(v39);
        float v41 = v8 * v40;
        float v42 = v41 / s0;
        float v43 = -v42;
        float v44 = a6[v36];
        float v45 = v44 / s0;
        float v46 = v45 - v32;
        float v47 = exp(v46);
        float v48 = v31 * v47;
        float v49 = v48 / s0;
        float v50 = v43 + v49;
        a0[v36] = v50;
    }
    float v51 = a9[i3];
    float v52 = acc5 / v51;
    float v53 = a10[i3];
    for (int i54 = 0; i54 < n55; i54++) {
        int v57 = i3 * n56 + i54;
        float v58 = a3[v57];
        float v59 = a6[v57];
        float v60 = v58 - v59;
        float v61 = v60 / s0;
        float v62 = v61 - v9;
        float v63 = v62 + v10;
        float v64 = v8 * v63;
        float v65 = v58 / s0;
        float v66 = v65 - v9;
        float v67 = exp(v66);
        float v68 = v64 * v67;
        float v69 = v68 / s0;
        float v70 = v8 * v67;
        float v71 = v70 / s0;
        float v72 = v69 + v71;
        float v73 = v65 - v53;
        float v74 = exp(v73);
        float v75 = v52 * v74;
        float v76 = v75 / s0;
        float v77 = v72 + v76;
        a1[v57] = v77;
    }
}
