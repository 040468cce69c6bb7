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
__kernel __attribute__((vec_type_hint(float4))) void portable_c8e3572616c40980d2370cb7(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    int n18,
    int n21,
    int n25,
    int n26,
    int n27,
    int n29,
    int n33,
    int n37,
    int n39,
    int n41,
    int n42,
    float n46,
    int n49,
    int n50,
    int n52,
    __global const float* restrict a1,
    int n59,
    int n60,
    int n63,
    int n65,
    int n67,
    int n68,
    float n72,
    __global float* restrict a0,
    int n77,
    int n78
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
    for (int i13 = 0; i13 < n14; i13 += 1) {
        float acc15 = 0.0f;
        int v16 = i13 == 1;
        for (int i17 = 0; i17 < n18; i17 += 1) {
            int v19 = v11 - i17;
            int v20 = v19 >= 0;
            int v22 = v19 < n21;
            int v23 = i17 == 1;
            for (int i24 = 0; i24 < n25; i24 += 1) {
                int v28 = i24 * n26 + n27;
                int v30 = (int)((uint)v28 / (uint)n29);
                int v31 = i13 + v30 + (-1);
                int v32 = max(v31, 0);
                int v34 = min(v32, n33);
                int v35 = v9 - v34;
                int v36 = v35 == 0;
                int v38 = (int)((uint)v28 % (uint)n37);
                int v40 = v38 * n39;
                int v43 = - v38 * n41 + n42;
                int v44 = v16 ? v40 : v43;
                float v45 = (float)v44;
                float v47 = v45 / n46;
                for (int i48 = 0; i48 < n49; i48 += 1) {
                    int v51 = i48 * n50;
                    int v53 = (int)((uint)v51 / (uint)n52);
                    int v54 = v11 - i17 - v53;
                    int v55 = v54 == 0;
                    int v56 = v55 & v20;
                    int v57 = v56 & v22;
                    int v58 = v57 & v36;
                    int v61 = v5 * n59 + i24 * n60 + i48;
                    float v62 = a1[v61];
                    int v64 = (int)((uint)v51 % (uint)n63);
                    int v66 = v64 * n65 + 1;
                    int v69 = - v64 * n67 + n68;
                    int v70 = v23 ? v66 : v69;
                    float v71 = (float)v70;
                    float v73 = v71 / n72;
                    float v74 = v47 * v73;
                    float v75 = v62 * v74;
                    float v76 = v58 ? v75 : 0.0f;
                    acc15 = acc15 + v76;
                }
            }
        }
        acc12 = acc12 + acc15;
    }
    int v79 = v5 * n77 + v9 * n78 + v11;
    a0[v79] = acc12;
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
__kernel __attribute__((vec_type_hint(float4))) void portable_3e88d59c259f3efbdb6e90f6(
    int n1,
    int n4,
    int n6,
    int n10,
    int n13,
    int n14,
    int n16,
    int n19,
    __global const float* restrict a1,
    int n23,
    int n26,
    int n28,
    int n30,
    int n31,
    float n35,
    __global float* restrict a0,
    int n39
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v11 = i9 == 1;
        for (int i12 = 0; i12 < n13; i12 += 1) {
            int v15 = i12 * n14;
            int v17 = (int)((uint)v15 / (uint)n16);
            int v18 = i9 + v17;
            int v20 = min(v18, n19);
            int v21 = v7 - v20;
            int v22 = v21 == 0;
            int v24 = v5 * n23 + i12;
            float v25 = a1[v24];
            int v27 = (int)((uint)v15 % (uint)n26);
            int v29 = v27 * n28;
            int v32 = - v27 * n30 + n31;
            int v33 = v11 ? v29 : v32;
            float v34 = (float)v33;
            float v36 = v34 / n35;
            float v37 = v25 * v36;
            float v38 = v22 ? v37 : 0.0f;
            acc8 = acc8 + v38;
        }
    }
    int v40 = v5 * n39 + v7;
    a0[v40] = acc8;
}
