// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_a46a1eca435c834186ba3ffe(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n13,
    int n15,
    int n17,
    int n19,
    int n22,
    int n23,
    int n26,
    int n29,
    __global const float* restrict a1,
    int n30,
    int n31,
    int n32,
    int n34,
    int n39,
    float n43,
    __global float* restrict a0,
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
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    int v14 = v9 * n13;
    int v16 = (int)((uint)v14 / (uint)n15);
    int v18 = v11 * n17;
    int v20 = (int)((uint)v18 / (uint)n19);
    for (int i21 = 0; i21 < n22; i21 += 1) {
        int v24 = i21 < n23;
        int v25 = i21 + v16;
        int v27 = v25 < n26;
        for (int i28 = 0; i28 < n29; i28 += 1) {
            int v33 = v5 * n30 + i21 * n31 + v16 * n32 + i28 + v20;
            int v35 = i28 < n34;
            int v36 = v24 & v35;
            int v37 = v36 & v27;
            int v38 = i28 + v20;
            int v40 = v38 < n39;
            int v41 = v37 & v40;
            float v42 = v41 ? a1[v33] : (float)0;
            acc12 = acc12 + v42;
        }
    }
    float v44 = acc12 / n43;
    int v47 = v5 * n45 + v9 * n46 + v11;
    a0[v47] = v44;
}

// Check 1, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_10a9758f9eaea5ea35c984c9(
    int n1,
    __global const float* restrict a1,
    float n5,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    float v6 = v4 / n5;
    a0[i3] = v6;
}

// Check 1, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_711715da5cf2862a87cf0242(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n13,
    int n15,
    int n17,
    int n19,
    int n21,
    int n22,
    int n24,
    int n26,
    int n27,
    int n29,
    int n32,
    int n36,
    int n39,
    __global const float* restrict a1,
    int n40,
    int n41,
    int n42,
    int n49,
    __global float* restrict a0,
    int n53,
    int n54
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
    int v14 = v9 * n13;
    int v16 = (int)((uint)v14 / (uint)n15);
    int v18 = v11 * n17;
    int v20 = (int)((uint)v18 / (uint)n19);
    int v23 = v9 * n21 + n22;
    int v25 = (int)((uint)v23 / (uint)n24);
    int v28 = v11 * n26 + n27;
    int v30 = (int)((uint)v28 / (uint)n29);
    for (int i31 = 0; i31 < n32; i31 += 1) {
        int v33 = i31 + v16 - v25;
        int v34 = v33 < 1;
        int v35 = i31 + v16;
        int v37 = v35 < n36;
        for (int i38 = 0; i38 < n39; i38 += 1) {
            int v43 = v5 * n40 + i31 * n41 + v16 * n42 + i38 + v20;
            int v44 = i38 - v30 + v20;
            int v45 = v44 < 1;
            int v46 = v34 & v45;
            int v47 = v46 & v37;
            int v48 = i38 + v20;
            int v50 = v48 < n49;
            int v51 = v47 & v50;
            float v52 = v51 ? a1[v43] : (float)0;
            acc12 = acc12 + v52;
        }
    }
    int v55 = v5 * n53 + v9 * n54 + v11;
    a0[v55] = acc12;
}

// Check 2, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_f1d1c1d042ab4d9f54259d8e(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n13,
    int n15,
    int n17,
    int n19,
    int n21,
    int n22,
    int n24,
    int n26,
    int n28,
    int n31,
    int n35,
    int n38,
    __global const float* restrict a1,
    int n39,
    int n40,
    int n41,
    int n48,
    __global float* restrict a0,
    int n57,
    int n58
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
    int v14 = v9 * n13;
    int v16 = (int)((uint)v14 / (uint)n15);
    int v18 = v11 * n17;
    int v20 = (int)((uint)v18 / (uint)n19);
    int v23 = v9 * n21 + n22;
    int v25 = (int)((uint)v23 / (uint)n24);
    int v27 = v11 * n26 + 1;
    int v29 = (int)((uint)v27 / (uint)n28);
    for (int i30 = 0; i30 < n31; i30 += 1) {
        int v32 = i30 + v16 - v25;
        int v33 = v32 < 1;
        int v34 = i30 + v16;
        int v36 = v34 < n35;
        for (int i37 = 0; i37 < n38; i37 += 1) {
            int v42 = v5 * n39 + i30 * n40 + v16 * n41 + i37 + v20;
            int v43 = i37 + v20 - v29;
            int v44 = v43 < 1;
            int v45 = v33 & v44;
            int v46 = v45 & v36;
            int v47 = i37 + v20;
            int v49 = v47 < n48;
            int v50 = v46 & v49;
            float v51 = v50 ? a1[v42] : (float)0;
            acc12 = acc12 + v51;
        }
    }
    int v52 = - v16 + v25 + 1;
    int v53 = - v20 + v29 + 1;
    int v54 = v52 * v53;
    float v55 = (float)v54;
    float v56 = acc12 / v55;
    int v59 = v5 * n57 + v9 * n58 + v11;
    a0[v59] = v56;
}

// Check 2, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_91a50242f6cea167c98e59ab(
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
    int n18,
    int n21,
    int n23,
    int n25,
    int n26,
    int n28,
    int n31,
    int n33,
    int n35,
    int n37,
    __global float* restrict a0,
    int n43,
    int n44,
    int n45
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
    int v19 = v5 * n16 + v15 * n17 + v9 * n18 + v13;
    float v20 = a1[v19];
    int v22 = v9 * n21;
    int v24 = (int)((uint)v22 / (uint)n23);
    int v27 = v9 * n25 + n26;
    int v29 = (int)((uint)v27 / (uint)n28);
    int v30 = - v24 + v29 + 1;
    int v32 = v13 * n31;
    int v34 = (int)((uint)v32 / (uint)n33);
    int v36 = v13 * n35 + 1;
    int v38 = (int)((uint)v36 / (uint)n37);
    int v39 = - v34 + v38 + 1;
    int v40 = v30 * v39;
    float v41 = (float)v40;
    float v42 = v20 / v41;
    int v46 = v5 * n43 + v9 * n44 + v13 * n45 + v15;
    a0[v46] = v42;
}

// Check 2, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_79d514e0772e01b3e856477f(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n17,
    int n19,
    int n21,
    int n23,
    int n26,
    int n27,
    int n30,
    int n33,
    __global const float* restrict a1,
    int n34,
    int n35,
    int n36,
    int n37,
    int n38,
    int n40,
    int n45,
    __global float* restrict a0,
    int n49,
    int n50,
    int n51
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
    float acc16 = 0.0f;
    int v18 = v9 * n17;
    int v20 = (int)((uint)v18 / (uint)n19);
    int v22 = v15 * n21;
    int v24 = (int)((uint)v22 / (uint)n23);
    for (int i25 = 0; i25 < n26; i25 += 1) {
        int v28 = i25 < n27;
        int v29 = i25 + v20;
        int v31 = v29 < n30;
        for (int i32 = 0; i32 < n33; i32 += 1) {
            int v39 = v5 * n34 + i25 * n35 + v20 * n36 + i32 * n37 + v24 * n38 + v13;
            int v41 = i32 < n40;
            int v42 = v28 & v41;
            int v43 = v42 & v31;
            int v44 = i32 + v24;
            int v46 = v44 < n45;
            int v47 = v43 & v46;
            float v48 = v47 ? a1[v39] : (float)0;
            acc16 = acc16 + v48;
        }
    }
    int v52 = v5 * n49 + v13 * n50 + v9 * n51 + v15;
    a0[v52] = acc16;
}
