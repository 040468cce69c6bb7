// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_80ea22799023d66054a7eff6(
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
    int n30,
    __global const float* restrict a5,
    int n31,
    __global const float* restrict a6,
    int n36,
    int n37,
    int n38,
    int n39,
    __global float* restrict a3,
    __global float* restrict a0,
    int n45,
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
    for (int i29 = 0; i29 < n30; i29++) {
        int v32 = v7 * n31 + i29;
        float v33 = a5[v32];
        float v34 = a6[v32];
        for (int i35 = 0; i35 < n36; i35++) {
            int v40 = v5 * n37 + v7 * n38 + i29 * n39 + i35;
            float v41 = a4[v40];
            float v42 = v41 - v17;
            float v43 = v42 * v28;
            float v44 = v43 * v33 + v34;
            a3[v40] = v44;
        }
    }
    int v46 = v5 * n45 + v7;
    a0[v46] = v17;
    a1[v46] = v17;
    a2[v46] = v26;
}

// Check 1, backward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_f359eba228783d6a7803d0cf(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a5,
    int n10,
    __global const float* restrict a3,
    float s0,
    int n20,
    __global const float* restrict a2,
    int n21,
    int n25,
    __global const float* restrict a1,
    int n26,
    int n27,
    int n28,
    __global const float* restrict a4,
    float n37,
    __global const float* restrict a6,
    float n40,
    int n43,
    int n44,
    int n48,
    int n49,
    int n50,
    int n51,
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
    int v11 = v5 * n10 + v7;
    float v12 = a5[v11];
    float v13 = a3[v11];
    float v14 = v13 + s0;
    float v15 = rsqrt(v14);
    float v16 = (-0.5f) * v15;
    float v17 = v16 * v15;
    float v18 = v17 * v15;
    for (int i19 = 0; i19 < n20; i19 += 1) {
        int v22 = v7 * n21 + i19;
        float v23 = a2[v22];
        for (int i24 = 0; i24 < n25; i24 += 1) {
            int v29 = v5 * n26 + v7 * n27 + i19 * n28 + i24;
            float v30 = a1[v29];
            float v31 = v30 * v23;
            float v32 = a4[v29];
            float v33 = v32 - v12;
            float v34 = v31 * v33;
            acc8 = v34 * v18 + acc8;
            float v35 = v31 * v15;
            float v36 = -v35;
            acc9 = acc9 + v36;
        }
    }
    float v38 = acc8 / n37;
    float v39 = a6[v11];
    float v41 = acc9 / n40;
    for (int i42 = 0; i42 < n43; i42++) {
        int v45 = v7 * n44 + i42;
        float v46 = a2[v45];
        for (int i47 = 0; i47 < n48; i47++) {
            int v52 = v5 * n49 + v7 * n50 + i42 * n51 + i47;
            float v53 = a1[v52];
            float v54 = v53 * v46;
            float v55 = a4[v52];
            float v56 = v55 - v39;
            float v57 = v38 * v56;
            float v58 = v38 * v56 + v57;
            float v59 = v58 + v41;
            float v60 = v54 * v15 + v59;
            a0[v52] = v60;
        }
    }
}

// Check 1, backward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_f474b3d0288b229cf3d1995b(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a3,
    int n11,
    __global const float* restrict a4,
    float s0,
    int n18,
    __global const float* restrict a1,
    int n19,
    int n20,
    int n21,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n27
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v12 = i9 * n11 + v5;
        float v13 = a3[v12];
        float v14 = a4[v12];
        float v15 = v14 + s0;
        float v16 = rsqrt(v15);
        for (int i17 = 0; i17 < n18; i17 += 1) {
            int v22 = i9 * n19 + v5 * n20 + v7 * n21 + i17;
            float v23 = a1[v22];
            float v24 = a2[v22];
            float v25 = v24 - v13;
            float v26 = v25 * v16;
            acc8 = v23 * v26 + acc8;
        }
    }
    int v28 = v5 * n27 + v7;
    a0[v28] = acc8;
}

// Check 1, backward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_8d21cbbc73154e915976d3b6(
    int n1,
    int n6,
    int n8,
    __global const float* restrict a1,
    int n9,
    int n10,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        for (int i7 = 0; i7 < n8; i7 += 1) {
            int v11 = i5 * n9 + i3 * n10 + i7;
            float v12 = a1[v11];
            acc4 = acc4 + v12;
        }
    }
    a0[i3] = acc4;
}
