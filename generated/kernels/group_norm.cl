// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_f07d486c76ad160cd14b1f60(
    int n1,
    __global const float* restrict a1,
    int n4,
    int n5,
    int n8,
    int n13,
    int n14,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v6 = i3 * n4 + n5;
    float v7 = a1[v6];
    int v9 = i3 * n8 + 1;
    float v10 = a1[v9];
    float v11 = ((v7 < v10) | (v7 != v7)) ? v7 : v10;
    float v12 = ((v7 > v10) | (v7 != v7)) ? v7 : v10;
    int v15 = i3 * n13 + n14;
    float v16 = a1[v15];
    float v17 = ((v12 < v16) | (v12 != v12)) ? v12 : v16;
    float v18 = ((v11 > v17) | (v11 != v11)) ? v11 : v17;
    a0[i3] = v18;
}

// Check 1, forward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_420a87444e015fe54b86156b(
    int n1,
    __global const float* restrict a4,
    int n8,
    __global const float* restrict a3,
    int n9,
    float n13,
    float n15,
    __global float* restrict a0,
    __global float* restrict a1,
    __global float* restrict a2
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
        float v11 = a3[v10];
        float v12 = v11 - v6;
        acc4 = acc4 + v12;
        acc5 = v12 * v12 + acc5;
    }
    float v14 = acc4 / n13;
    float v16 = acc5 / n15;
    float v17 = v6 + v14;
    a0[i3] = v14;
    a1[i3] = v16;
    a2[i3] = v17;
}

// Check 1, forward (x: float32, rank 3, w: float32, rank 1, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_e579742aacae768de4a67026(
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
    __global const float* restrict a6,
    float s0,
    int n34,
    int n35,
    int n36,
    __global const float* restrict a7,
    int n39,
    __global const float* restrict a9,
    int n47,
    __global const float* restrict a8,
    int n48,
    int n49,
    int n50,
    __global float* restrict a3,
    int n56,
    int n57,
    __global float* restrict a2,
    int n61,
    int n62,
    __global float* restrict a0,
    int n64,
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
        float v25 = a6[v21];
        float v26 = v25 * v25;
        float v27 = v24 - v26;
        float v28 = ((v27 > 0.0f) | (v27 != v27)) ? v27 : 0.0f;
        float v29 = v23 * v23 + v28;
        acc15 = acc15 + v29;
    }
    float v30 = acc15 / 2.0f;
    float v31 = v30 + s0;
    float v32 = rsqrt(v31);
    for (int i33 = 0; i33 < n34; i33++) {
        int v37 = v5 * n35 + v7 * n36 + i33;
        float v38 = a4[v37];
        int v40 = v7 * n39 + i33;
        float v41 = a7[v40];
        float v42 = v32 * v41;
        float v43 = v38 - v16;
        float v44 = a9[v40];
        float v45 = v43 * v42 + v44;
        for (int i46 = 0; i46 < n47; i46++) {
            int v51 = v5 * n48 + v7 * n49 + i33 * n50 + i46;
            float v52 = a8[v51];
            float v53 = v52 - v38;
            float v54 = v53 * v42 + v45;
            a3[v51] = v54;
        }
    }
    for (int i55 = 0; i55 < n56; i55++) {
        int v58 = v7 * n57 + i55;
        float v59 = a7[v58];
        float v60 = v32 * v59;
        int v63 = v5 * n61 + v7 * n62 + i55;
        a2[v63] = v60;
    }
    int v65 = v5 * n64 + v7;
    a0[v65] = v16;
    a1[v65] = v30;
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
__kernel __attribute__((vec_type_hint(float4))) void portable_34d54c9045af96c71dbaeb1d(
    int n1,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v5 = ((v4 < v4) | (v4 != v4)) ? v4 : v4;
    float v6 = ((v4 > v4) | (v4 != v4)) ? v4 : v4;
    float v7 = ((v6 < v4) | (v6 != v6)) ? v6 : v4;
    float v8 = ((v5 > v7) | (v5 != v5)) ? v5 : v7;
    float v9 = v4 - v8;
    float v10 = v8 + v9;
    a0[i3] = v10;
}

// Check 2, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_f62c28163c883fd4cf8b1f74(
    int n1,
    int n6,
    __global const float* restrict a4,
    int n7,
    float n11,
    int n14,
    int n15,
    __global const float* restrict a5,
    float n29,
    float s0,
    int n34,
    int n35,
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
        float v20 = ((v19 < v19) | (v19 != v19)) ? v19 : v19;
        float v21 = ((v19 > v19) | (v19 != v19)) ? v19 : v19;
        float v22 = ((v21 < v19) | (v21 != v21)) ? v21 : v19;
        float v23 = ((v20 > v22) | (v20 != v20)) ? v20 : v22;
        float v24 = v19 - v23;
        float v25 = v24 * v24;
        float v26 = v25 - v25;
        float v27 = ((v26 > 0.0f) | (v26 != v26)) ? v26 : 0.0f;
        float v28 = v18 * v18 + v27;
        acc10 = acc10 + v28;
    }
    float v30 = acc10 / n29;
    float v31 = v30 + s0;
    float v32 = rsqrt(v31);
    for (int i33 = 0; i33 < n34; i33++) {
        int v36 = i3 * n35 + i33;
        float v37 = a4[v36];
        float v38 = v37 - v12;
        float v39 = a5[v36];
        float v40 = v39 - v37;
        float v41 = v40 * v32;
        float v42 = v38 * v32 + v41;
        a2[v36] = v32;
        a3[v36] = v42;
    }
    a0[i3] = v12;
    a1[i3] = v30;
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
