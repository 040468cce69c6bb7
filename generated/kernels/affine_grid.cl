// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (theta: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_643092141c5d7fdcae9b17f2(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    __global const float* restrict a1,
    int n16,
    int n17,
    int n20,
    int n21,
    float n24,
    int n26,
    int n27,
    int n30,
    int n31,
    float n34,
    int n38,
    int n39,
    int n40,
    __global float* restrict a0,
    int n44,
    int n45,
    int n46
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 / (uint)n10);
    int v13 = (int)((uint)v11 % (uint)n12);
    int v15 = (int)((uint)i3 % (uint)n14);
    int v18 = v5 * n16 + v15 * n17 + 1;
    float v19 = a1[v18];
    int v22 = v9 * n20 + n21;
    float v23 = (float)v22;
    float v25 = v23 / n24;
    int v28 = v5 * n26 + v15 * n27;
    float v29 = a1[v28];
    int v32 = v13 * n30 + n31;
    float v33 = (float)v32;
    float v35 = v33 / n34;
    float v36 = v29 * v35;
    float v37 = v19 * v25 + v36;
    int v41 = v5 * n38 + v15 * n39 + n40;
    float v42 = a1[v41];
    float v43 = v37 + v42;
    int v47 = v5 * n44 + v9 * n45 + v13 * n46 + v15;
    a0[v47] = v43;
}

// Check 1, backward (theta: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_dc9d1aa8f974cea6a946460f(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n15,
    int n17,
    __global const float* restrict a1,
    int n18,
    int n19,
    int n20,
    int n23,
    int n24,
    float n27,
    __global float* restrict a0,
    int n31,
    int n32
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    int v13 = v11 == 0;
    for (int i14 = 0; i14 < n15; i14 += 1) {
        for (int i16 = 0; i16 < n17; i16 += 1) {
            int v21 = v5 * n18 + i14 * n19 + i16 * n20 + v9;
            float v22 = a1[v21];
            int v25 = i16 * n23 + n24;
            float v26 = (float)v25;
            float v28 = v26 / n27;
            float v29 = v22 * v28;
            float v30 = v13 ? v29 : 0.0f;
            acc12 = acc12 + v30;
        }
    }
    int v33 = v5 * n31 + v9 * n32 + v11;
    a0[v33] = acc12;
}

// Check 1, backward (theta: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_2fb7647cf8682c00a8bab4f9(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n15,
    int n16,
    int n17,
    float n20,
    int n23,
    __global const float* restrict a1,
    int n24,
    int n25,
    int n26,
    __global float* restrict a0,
    int n31,
    int n32
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    int v13 = v11 == 1;
    for (int i14 = 0; i14 < n15; i14 += 1) {
        int v18 = i14 * n16 + n17;
        float v19 = (float)v18;
        float v21 = v19 / n20;
        for (int i22 = 0; i22 < n23; i22 += 1) {
            int v27 = v5 * n24 + i14 * n25 + i22 * n26 + v9;
            float v28 = a1[v27];
            float v29 = v28 * v21;
            float v30 = v13 ? v29 : 0.0f;
            acc12 = acc12 + v30;
        }
    }
    int v33 = v5 * n31 + v9 * n32 + v11;
    a0[v33] = acc12;
}

// Check 1, backward (theta: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_f9e9722fb0a45345d5683fe9(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n13,
    int n16,
    __global const float* restrict a3,
    int n17,
    int n18,
    __global const float* restrict a1,
    int n22,
    int n23,
    __global const float* restrict a2,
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
    float acc12 = 0.0f;
    int v14 = v11 == n13;
    for (int i15 = 0; i15 < n16; i15 += 1) {
        int v19 = v5 * n17 + i15 * n18 + v9;
        float v20 = a3[v19];
        float v21 = v14 ? v20 : 0.0f;
        acc12 = acc12 + v21;
    }
    int v24 = v5 * n22 + v9 * n23 + v11;
    float v25 = a1[v24];
    float v26 = a2[v24];
    float v27 = v26 + acc12;
    float v28 = v25 + v27;
    a0[v24] = v28;
}

// Check 2, forward (theta: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_4014da713483fb0a03dfbb94(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    int n13,
    int n16,
    int n17,
    int n20,
    int n21,
    float n24,
    int n28,
    int n29,
    int n30,
    __global float* restrict a0,
    int n34,
    int n35
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v14 = v5 * n12 + v11 * n13 + 1;
    float v15 = a1[v14];
    int v18 = v5 * n16 + v11 * n17;
    float v19 = a1[v18];
    int v22 = v9 * n20 + n21;
    float v23 = (float)v22;
    float v25 = v23 / n24;
    float v26 = v19 * v25;
    float v27 = v15 * 0.0f + v26;
    int v31 = v5 * n28 + v11 * n29 + n30;
    float v32 = a1[v31];
    float v33 = v27 + v32;
    int v36 = v5 * n34 + v9 * n35 + v11;
    a0[v36] = v33;
}

// Check 2, backward (theta: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_238d4db754e7c664720d649c(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n15,
    __global const float* restrict a1,
    int n16,
    int n17,
    int n20,
    int n21,
    float n24,
    __global float* restrict a0,
    int n28,
    int n29
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    int v13 = v11 == 0;
    for (int i14 = 0; i14 < n15; i14 += 1) {
        int v18 = v5 * n16 + i14 * n17 + v9;
        float v19 = a1[v18];
        int v22 = i14 * n20 + n21;
        float v23 = (float)v22;
        float v25 = v23 / n24;
        float v26 = v19 * v25;
        float v27 = v13 ? v26 : 0.0f;
        acc12 = acc12 + v27;
    }
    int v30 = v5 * n28 + v9 * n29 + v11;
    a0[v30] = acc12;
}

// Check 2, backward (theta: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_0e9632389fdca124d7aaa104(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n13,
    int n16,
    __global const float* restrict a2,
    int n17,
    int n18,
    __global const float* restrict a1,
    int n22,
    int n23,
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
    float acc12 = 0.0f;
    int v14 = v11 == n13;
    for (int i15 = 0; i15 < n16; i15 += 1) {
        int v19 = v5 * n17 + i15 * n18 + v9;
        float v20 = a2[v19];
        float v21 = v14 ? v20 : 0.0f;
        acc12 = acc12 + v21;
    }
    int v24 = v5 * n22 + v9 * n23 + v11;
    float v25 = a1[v24];
    float v26 = v25 + acc12;
    a0[v24] = v26;
}
