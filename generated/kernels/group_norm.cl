// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_0146bd4ed77c0ed3db7897ad(
    int n1,
    int n6,
    __global const float* restrict a2,
    int n7,
    float n11,
    int n14,
    int n15,
    float n19,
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
        float v9 = a2[v8];
        acc4 = acc4 + v9;
    }
    float acc10 = 0.0f;
    float v12 = acc4 / n11;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = i3 * n15 + i13;
        float v17 = a2[v16];
        float v18 = v17 - v12;
        acc10 = v18 * v18 + acc10;
    }
    float v20 = acc10 / n19;
    a0[i3] = v12;
    a1[i3] = v20;
}

// Check 1, forward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_66a9c232431317d71ead6af8(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a4,
    int n11,
    int n12,
    int n18,
    int n19,
    int n20,
    __global const float* restrict a5,
    float s0,
    int n30,
    int n31,
    int n32,
    __global const float* restrict a6,
    int n35,
    __global const float* restrict a8,
    int n43,
    __global const float* restrict a7,
    int n44,
    int n45,
    int n46,
    __global float* restrict a3,
    int n52,
    int n53,
    __global float* restrict a2,
    int n57,
    int n58,
    __global float* restrict a0,
    int n60,
    __global float* restrict a1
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
    float v16 = acc8 / 2.0f;
    for (int i17 = 0; i17 < n18; i17 += 1) {
        int v21 = v5 * n19 + v7 * n20 + i17;
        float v22 = a4[v21];
        float v23 = v22 - v16;
        float v24 = a5[v21];
        float v25 = v23 * v23 + v24;
        acc15 = acc15 + v25;
    }
    float v26 = acc15 / 2.0f;
    float v27 = v26 + s0;
    float v28 = rsqrt(v27);
    for (int i29 = 0; i29 < n30; i29++) {
        int v33 = v5 * n31 + v7 * n32 + i29;
        float v34 = a4[v33];
        int v36 = v7 * n35 + i29;
        float v37 = a6[v36];
        float v38 = v28 * v37;
        float v39 = v34 - v16;
        float v40 = a8[v36];
        float v41 = v39 * v38 + v40;
        for (int i42 = 0; i42 < n43; i42++) {
            int v47 = v5 * n44 + v7 * n45 + i29 * n46 + i42;
            float v48 = a7[v47];
            float v49 = v48 - v34;
            float v50 = v49 * v38 + v41;
            a3[v47] = v50;
        }
    }
    for (int i51 = 0; i51 < n52; i51++) {
        int v54 = v7 * n53 + i51;
        float v55 = a6[v54];
        float v56 = v28 * v55;
        int v59 = v5 * n57 + v7 * n58 + i51;
        a2[v59] = v56;
    }
    int v61 = v5 * n60 + v7;
    a0[v61] = v16;
    a1[v61] = v26;
}

// Check 1, backward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_497fb537c5ef1cab6aabbfb0(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a4,
    int n10,
    int n14,
    __global const float* restrict a2,
    int n15,
    int n16,
    __global const float* restrict a3,
    __global const float* restrict a5,
    __global float* restrict a0,
    __global float* restrict a1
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
    float v12 = a4[v11];
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v17 = v5 * n15 + v7 * n16 + i13;
        float v18 = a2[v17];
        acc8 = acc8 + v18;
        float v19 = a3[v17];
        float v20 = v19 - v12;
        acc9 = v18 * v20 + acc9;
    }
    float v21 = a5[v5];
    float v22 = v12 - v21;
    float v23 = acc8 * v22 + acc9;
    a0[v11] = acc8;
    a1[v11] = v23;
}

// Check 1, backward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_c331e2f6d0b8baefef93794a(
    int n1,
    int n6,
    __global const float* restrict a1,
    int n7,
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
    a0[i3] = acc4;
}

// Check 1, backward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_848dd4ed864fa50134f06134(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a1,
    int n11,
    int n12,
    __global const float* restrict a2,
    int n15,
    float s0,
    __global float* restrict a0,
    int n20
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v13 = i9 * n11 + v5 * n12 + v7;
        float v14 = a1[v13];
        int v16 = i9 * n15 + v5;
        float v17 = a2[v16];
        float v18 = v17 + s0;
        float v19 = rsqrt(v18);
        acc8 = v14 * v19 + acc8;
    }
    int v21 = v5 * n20 + v7;
    a0[v21] = acc8;
}

// Check 1, backward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_3566da56639cd9eb7ecccff4(
    int n1,
    int n7,
    __global const float* restrict a3,
    int n8,
    __global const float* restrict a2,
    __global const float* restrict a6,
    float n13,
    __global const float* restrict a5,
    __global const float* restrict a7,
    float s0,
    float n19,
    int n22,
    int n23,
    __global const float* restrict a4,
    int n30,
    __global const float* restrict a1,
    int n31,
    int n32,
    __global const float* restrict a8,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float acc5 = 0.0f;
    for (int i6 = 0; i6 < n7; i6 += 1) {
        int v9 = i3 * n8 + i6;
        float v10 = a3[v9];
        float v11 = a2[v9];
        acc4 = v10 * v11 + acc4;
        float v12 = a6[v9];
        acc5 = v12 * v11 + acc5;
    }
    float v14 = acc4 / n13;
    float v15 = a5[i3];
    float v16 = a7[i3];
    float v17 = v16 + s0;
    float v18 = acc5 / v17;
    float v20 = v18 / n19;
    for (int i21 = 0; i21 < n22; i21++) {
        int v24 = i3 * n23 + i21;
        float v25 = a2[v24];
        float v26 = a4[v24];
        float v27 = v26 - v15;
        float v28 = v27 * v20 + v14;
        for (int i29 = 0; i29 < n30; i29++) {
            int v33 = i3 * n31 + i21 * n32 + i29;
            float v34 = a1[v33];
            float v35 = v34 * v25;
            float v36 = v35 - v28;
            float v37 = a8[v33];
            float v38 = v37 - v26;
            float v39 = v38 * v20;
            float v40 = v36 - v39;
            a0[v33] = v40;
        }
    }
}

// Check 2, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_d8f67e83d4541fc6d3f50a8e(
    int n1,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    a0[i3] = v4;
}

// Check 2, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_bf1a20ec9c84587fb1866b27(
    int n1,
    int n6,
    __global const float* restrict a4,
    int n7,
    float n11,
    int n14,
    int n15,
    __global const float* restrict a5,
    float n23,
    float s0,
    int n28,
    int n29,
    __global float* restrict a2,
    __global float* restrict a3,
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
        float v9 = a4[v8];
        acc4 = acc4 + v9;
    }
    float acc10 = 0.0f;
    float v12 = acc4 / n11;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = i3 * n15 + i13;
        float v17 = a4[v16];
        float v18 = v17 - v12;
        float v19 = a5[v16];
        float v20 = v19 - v17;
        float v21 = v20 * v20;
        float v22 = v18 * v18 + v21;
        acc10 = acc10 + v22;
    }
    float v24 = acc10 / n23;
    float v25 = v24 + s0;
    float v26 = rsqrt(v25);
    for (int i27 = 0; i27 < n28; i27++) {
        int v30 = i3 * n29 + i27;
        float v31 = a4[v30];
        float v32 = v31 - v12;
        float v33 = a5[v30];
        float v34 = v33 - v31;
        float v35 = v34 * v26;
        float v36 = v32 * v26 + v35;
        a2[v30] = v26;
        a3[v30] = v36;
    }
    a0[i3] = v12;
    a1[i3] = v24;
}

// Check 2, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_beeddbc3c342df4348e2046b(
    int n1,
    __global const float* restrict a4,
    int n8,
    __global const float* restrict a1,
    int n9,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global const float* restrict a5,
    float n19,
    __global const float* restrict a6,
    float s0,
    float n24,
    int n27,
    int n28,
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
        int v10 = i3 * n9 + i7;
        float v11 = a1[v10];
        float v12 = a2[v10];
        acc4 = v11 * v12 + acc4;
        float v13 = a3[v10];
        float v14 = v13 - v6;
        float v15 = a5[v10];
        float v16 = v15 - v13;
        float v17 = v11 * v16;
        float v18 = v11 * v14 + v17;
        acc5 = v18 * v12 + acc5;
    }
    float v20 = acc4 / n19;
    float v21 = a6[i3];
    float v22 = v21 + s0;
    float v23 = acc5 / v22;
    float v25 = v23 / n24;
    for (int i26 = 0; i26 < n27; i26++) {
        int v29 = i3 * n28 + i26;
        float v30 = a1[v29];
        float v31 = a2[v29];
        float v32 = v30 * v31;
        float v33 = a3[v29];
        float v34 = v33 - v6;
        float v35 = v34 * v25 + v20;
        float v36 = v32 - v35;
        float v37 = a5[v29];
        float v38 = v37 - v33;
        float v39 = v38 * v25;
        float v40 = v36 - v39;
        a0[v29] = v40;
    }
}
