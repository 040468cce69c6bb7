// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_25d6f96ea417cb3308fa530c(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n13,
    int n14,
    int n16,
    int n18,
    int n20,
    int n22,
    int n24,
    int n26,
    int n27,
    int n29,
    int n31,
    int n33,
    int n34,
    int n37,
    int n40,
    float n45,
    int n48,
    __global const float* restrict a1,
    int n49,
    int n50,
    float n56,
    __global float* restrict a0,
    int n59,
    int n60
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
    int v15 = v9 * n13 + n14;
    int v17 = (int)((uint)v15 / (uint)n16);
    int v19 = v11 * n18;
    int v21 = (int)((uint)v19 / (uint)n20);
    int v23 = (int)((uint)v15 % (uint)n22);
    int v25 = v23 * n24;
    int v28 = - v23 * n26 + n27;
    int v30 = (int)((uint)v19 % (uint)n29);
    int v32 = v30 * n31 + 1;
    int v35 = - v30 * n33 + n34;
    for (int i36 = 0; i36 < n37; i36 += 1) {
        int v38 = i36 + v17 + (-1);
        int v39 = max(v38, 0);
        int v41 = min(v39, n40);
        int v42 = i36 == 1;
        int v43 = v42 ? v25 : v28;
        float v44 = (float)v43;
        float v46 = v44 / n45;
        for (int i47 = 0; i47 < n48; i47 += 1) {
            int v51 = v5 * n49 + v41 * n50 + i47 + v21;
            float v52 = a1[v51];
            int v53 = i47 == 1;
            int v54 = v53 ? v32 : v35;
            float v55 = (float)v54;
            float v57 = v55 / n56;
            float v58 = v46 * v57;
            acc12 = v52 * v58 + acc12;
        }
    }
    int v61 = v5 * n59 + v9 * n60 + v11;
    a0[v61] = acc12;
}

// Check 1, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_405d778e8ed6ea23df395ebc(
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
    int n25,
    int n28,
    int n30,
    int n31,
    int n33,
    int n37,
    int n42,
    int n44,
    int n46,
    int n47,
    float n51,
    int n54,
    int n56,
    int n58,
    int n59,
    int n61,
    int n66,
    __global const float* restrict a1,
    int n72,
    int n73,
    int n74,
    int n75,
    int n80,
    int n82,
    int n84,
    int n85,
    float n89,
    __global float* restrict a0,
    int n94,
    int n95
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
    int v14 = v11 * n13;
    int v16 = (int)((uint)v14 / (uint)n15);
    int v18 = v9 * n17;
    int v20 = (int)((uint)v18 / (uint)n19);
    for (int i21 = 0; i21 < n22; i21 += 1) {
        int v23 = i21 == 1;
        for (int i24 = 0; i24 < n25; i24 += 1) {
            int v26 = i24 + v20;
            int v27 = v26 >= 1;
            int v29 = v26 < n28;
            int v32 = i24 * n30 + v20 * n31 + 1;
            int v34 = (int)((uint)v32 / (uint)n33);
            int v35 = i21 + v34 + (-1);
            int v36 = max(v35, 0);
            int v38 = min(v36, n37);
            int v39 = v9 - v38;
            int v40 = v39 == 0;
            int v41 = v27 & v29;
            int v43 = (int)((uint)v32 % (uint)n42);
            int v45 = v43 * n44;
            int v48 = - v43 * n46 + n47;
            int v49 = v23 ? v45 : v48;
            float v50 = (float)v49;
            float v52 = v50 / n51;
            for (int i53 = 0; i53 < n54; i53 += 1) {
                int v55 = i53 + v16;
                int v57 = v55 < n56;
                int v60 = i53 * n58 + v16 * n59;
                int v62 = (int)((uint)v60 / (uint)n61);
                int v63 = v11 - v62;
                int v64 = v63 >= 0;
                int v65 = v57 & v64;
                int v67 = v63 < n66;
                int v68 = v65 & v67;
                int v69 = v68 & v27;
                int v70 = v69 & v29;
                int v71 = v70 & v40;
                int v76 = v5 * n72 + i24 * n73 + v20 * n74 + i53 + v16 + n75;
                int v77 = v41 & v57;
                float v78 = v77 ? a1[v76] : (float)0;
                int v79 = v63 == 1;
                int v81 = (int)((uint)v60 % (uint)n80);
                int v83 = v81 * n82 + 1;
                int v86 = - v81 * n84 + n85;
                int v87 = v79 ? v83 : v86;
                float v88 = (float)v87;
                float v90 = v88 / n89;
                float v91 = v52 * v90;
                float v92 = v78 * v91;
                float v93 = v71 ? v92 : 0.0f;
                acc12 = acc12 + v93;
            }
        }
    }
    int v96 = v5 * n94 + v9 * n95 + v11;
    a0[v96] = acc12;
}

// Check 2, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_41a540ed6453c68ba5690cbd(
    int n1,
    int n4,
    int n6,
    int n9,
    int n11,
    int n13,
    int n15,
    int n17,
    int n18,
    int n21,
    __global const float* restrict a1,
    int n22,
    int n24,
    float n31,
    __global float* restrict a0,
    int n33
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    int v10 = v7 * n9;
    int v12 = (int)((uint)v10 / (uint)n11);
    int v14 = (int)((uint)v10 % (uint)n13);
    int v16 = v14 * n15;
    int v19 = - v14 * n17 + n18;
    for (int i20 = 0; i20 < n21; i20 += 1) {
        int v23 = i20 + v12;
        int v25 = min(v23, n24);
        int v26 = v5 * n22 + v25;
        float v27 = a1[v26];
        int v28 = i20 == 1;
        int v29 = v28 ? v16 : v19;
        float v30 = (float)v29;
        float v32 = v30 / n31;
        acc8 = v27 * v32 + acc8;
    }
    int v34 = v5 * n33 + v7;
    a0[v34] = acc8;
}

// Check 2, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_b6fb02439cc9757ee714bc6b(
    int n1,
    int n4,
    int n6,
    int n9,
    int n11,
    int n14,
    int n17,
    int n20,
    int n23,
    int n24,
    int n25,
    int n27,
    int n30,
    __global const float* restrict a1,
    int n35,
    int n38,
    int n40,
    int n42,
    int n43,
    float n47,
    __global float* restrict a0,
    int n51
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    int v10 = v7 * n9;
    int v12 = (int)((uint)v10 / (uint)n11);
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v15 = i13 == 1;
        for (int i16 = 0; i16 < n17; i16 += 1) {
            int v18 = i16 + v12;
            int v19 = v18 >= 1;
            int v21 = v18 < n20;
            int v22 = v19 & v21;
            int v26 = i16 * n23 + v12 * n24 + n25;
            int v28 = (int)((uint)v26 / (uint)n27);
            int v29 = i13 + v28 + (-1);
            int v31 = min(v29, n30);
            int v32 = v7 - v31;
            int v33 = v32 == 0;
            int v34 = v22 & v33;
            int v36 = v5 * n35 + i16 + v12 + (-1);
            float v37 = v22 ? a1[v36] : (float)0;
            int v39 = (int)((uint)v26 % (uint)n38);
            int v41 = v39 * n40;
            int v44 = - v39 * n42 + n43;
            int v45 = v15 ? v41 : v44;
            float v46 = (float)v45;
            float v48 = v46 / n47;
            float v49 = v37 * v48;
            float v50 = v34 ? v49 : 0.0f;
            acc8 = acc8 + v50;
        }
    }
    int v52 = v5 * n51 + v7;
    a0[v52] = acc8;
}
