// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4, w: float32, rank 4, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_9605b0eafdb5ee56271d6e10(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    int n13,
    __global float* restrict a0,
    int n16,
    int n17
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v14 = v5 * n12 + v11 * n13 + v9;
    float v15 = a1[v14];
    int v18 = v5 * n16 + v9 * n17 + v11;
    a0[v18] = v15;
}

// Check 1, forward (x: float32, rank 4, w: float32, rank 4, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_a76fcfe63c93bc65a28a760f(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n18,
    int n21,
    int n25,
    int n29,
    int n33,
    __global const float* restrict a1,
    int n34,
    int n35,
    int n36,
    int n37,
    int n38,
    __global const float* restrict a2,
    int n41,
    int n42,
    int n43,
    __global const float* restrict a3,
    __global float* restrict a0,
    int n48,
    int n49,
    int n50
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
    for (int i17 = 0; i17 < n18; i17 += 1) {
        int v19 = v13 - i17;
        int v20 = v19 >= 0;
        int v22 = v19 < n21;
        int v23 = v20 & v22;
        for (int i24 = 0; i24 < n25; i24 += 1) {
            int v26 = v15 - i24;
            int v27 = v26 >= 0;
            int v28 = v23 & v27;
            int v30 = v26 < n29;
            int v31 = v28 & v30;
            for (int i32 = 0; i32 < n33; i32 += 1) {
                int v39 = v5 * n34 + v13 * n35 - i17 * n36 + v15 * n37 - i24 * n38 + i32;
                float v40 = v31 ? a1[v39] : (float)0;
                int v44 = i32 * n41 + i17 * n42 + i24 * n43 + v9;
                float v45 = a2[v44];
                acc16 = v40 * v45 + acc16;
            }
        }
    }
    float v46 = a3[v9];
    float v47 = acc16 + v46;
    int v51 = v5 * n48 + v9 * n49 + v13 * n50 + v15;
    a0[v51] = v47;
}

// Check 1, backward (x: float32, rank 4, w: float32, rank 4, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_9d361dc6502a7c5a89f1f540(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n18,
    int n20,
    __global const float* restrict a1,
    int n21,
    int n22,
    int n23,
    int n24,
    __global const float* restrict a2,
    int n27,
    int n28,
    __global float* restrict a0,
    int n31,
    int n32,
    int n33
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
    for (int i17 = 0; i17 < n18; i17 += 1) {
        for (int i19 = 0; i19 < n20; i19 += 1) {
            int v25 = v5 * n21 + v13 * n22 + i17 * n23 + v15 * n24 + i19;
            float v26 = a1[v25];
            int v29 = v9 * n27 + i17 * n28 + i19;
            float v30 = a2[v29];
            acc16 = v26 * v30 + acc16;
        }
    }
    int v34 = v5 * n31 + v9 * n32 + v13 * n33 + v15;
    a0[v34] = acc16;
}

// Check 1, backward (x: float32, rank 4, w: float32, rank 4, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_5a23bb830e5f0cbb84a0da9b(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n18,
    int n20,
    int n22,
    __global const float* restrict a1,
    int n23,
    int n24,
    int n25,
    int n26,
    int n27,
    __global const float* restrict a2,
    int n30,
    int n31,
    int n32,
    __global float* restrict a0,
    int n35,
    int n36,
    int n37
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
    for (int i17 = 0; i17 < n18; i17 += 1) {
        for (int i19 = 0; i19 < n20; i19 += 1) {
            for (int i21 = 0; i21 < n22; i21 += 1) {
                int v28 = i17 * n23 + v13 * n24 + i19 * n25 + v15 * n26 + i21 * n27 + v9;
                float v29 = a1[v28];
                int v33 = i17 * n30 + i19 * n31 + i21 * n32 + v5;
                float v34 = a2[v33];
                acc16 = v29 * v34 + acc16;
            }
        }
    }
    int v38 = v5 * n35 + v9 * n36 + v13 * n37 + v15;
    a0[v38] = acc16;
}

// Check 1, backward (x: float32, rank 4, w: float32, rank 4, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_b857d18f31befb2fca8d9222(
    int n1,
    int n6,
    int n9,
    __global const float* restrict a1,
    int n10,
    int n11,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        float acc7 = 0.0f;
        for (int i8 = 0; i8 < n9; i8 += 1) {
            int v12 = i5 * n10 + i3 * n11 + i8;
            float v13 = a1[v12];
            acc7 = acc7 + v13;
        }
        acc4 = acc4 + acc7;
    }
    a0[i3] = acc4;
}

// Check 2, forward (x: float32, rank 4, w: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_0c6c86c293d8c9ef4a610671(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n16,
    int n18,
    int n20,
    int n22,
    int n26,
    int n28,
    int n29,
    int n31,
    int n33,
    int n37,
    int n40,
    int n42,
    __global const float* restrict a1,
    int n43,
    int n44,
    int n45,
    int n46,
    int n47,
    int n51,
    __global const float* restrict a2,
    int n56,
    int n57,
    int n58,
    int n59,
    __global float* restrict a0,
    int n64,
    int n65,
    int n66,
    int n67,
    int n68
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
    int v15 = (int)((uint)i3 / (uint)n14);
    int v17 = (int)((uint)v15 % (uint)n16);
    int v19 = (int)((uint)i3 / (uint)n18);
    int v21 = (int)((uint)v19 % (uint)n20);
    int v23 = (int)((uint)i3 % (uint)n22);
    float acc24 = 0.0f;
    int v25 = v21 == 0;
    int v27 = (int)((uint)v23 / (uint)n26);
    int v30 = (int)((uint)v23 % (uint)n29);
    int v32 = (int)((uint)v30 / (uint)n31);
    int v34 = v27 * n28 + v32 * n33 - v23;
    int v35 = v34 == 0;
    int v36 = v25 & v35;
    int v38 = v27 < n37;
    for (int i39 = 0; i39 < n40; i39 += 1) {
        for (int i41 = 0; i41 < n42; i41 += 1) {
            int v48 = v5 * n43 + v9 * n44 + i39 * n45 + v17 * n46 - i41 * n47 + v27;
            int v49 = v17 - i41;
            int v50 = v49 >= 0;
            int v52 = v49 < n51;
            int v53 = v50 & v52;
            int v54 = v53 & v38;
            float v55 = v54 ? a1[v48] : (float)0;
            int v60 = v9 * n56 + i39 * n57 + v13 * n58 + i41 * n59 + v32;
            float v61 = a2[v60];
            float v62 = v55 * v61;
            float v63 = v36 ? v62 : 0.0f;
            acc24 = acc24 + v63;
        }
    }
    int v69 = v5 * n64 + v9 * n65 + v13 * n66 + v17 * n67 + v21 * n68 + v23;
    a0[v69] = acc24;
}

// Check 2, forward (x: float32, rank 4, w: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_680ef0783471d25fd3d8ef70(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    int n9,
    __global float* restrict a0,
    int n12
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v10 = v5 * n8 + v7 + n9;
    float v11 = a1[v10];
    int v13 = v5 * n12 + v7;
    a0[v13] = v11;
}

// Check 2, backward (x: float32, rank 4, w: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_6d725627e0ac063f60fa2504(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n16,
    int n18,
    int n22,
    int n24,
    int n25,
    int n26,
    int n30,
    __global const float* restrict a1,
    int n31,
    int n32,
    int n33,
    int n34,
    int n35,
    int n36,
    int n37,
    int n38,
    __global const float* restrict a2,
    int n41,
    int n42,
    int n43,
    int n44,
    __global float* restrict a0,
    int n47,
    int n48,
    int n49,
    int n50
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
    int v15 = (int)((uint)i3 / (uint)n14);
    int v17 = (int)((uint)v15 % (uint)n16);
    int v19 = (int)((uint)i3 % (uint)n18);
    float acc20 = 0.0f;
    for (int i21 = 0; i21 < n22; i21 += 1) {
        for (int i23 = 0; i23 < n24; i23 += 1) {
            int v27 = v13 * n25 + i23 * n26;
            int v28 = v27 >= 1;
            for (int i29 = 0; i29 < n30; i29 += 1) {
                int v39 = v5 * n31 + v9 * n32 + i21 * n33 + v13 * n34 + i23 * n35 + v19 * n36 + i29 * n37 + n38;
                float v40 = v28 ? a1[v39] : (float)0;
                int v45 = v9 * n41 + v17 * n42 + i21 * n43 + i23 * n44 + i29;
                float v46 = a2[v45];
                acc20 = v40 * v46 + acc20;
            }
        }
    }
    int v51 = v5 * n47 + v9 * n48 + v17 * n49 + v13 * n50 + v19;
    a0[v51] = acc20;
}

// Check 2, backward (x: float32, rank 4, w: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_bf84b512b1a29aec19317bfb(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n16,
    int n18,
    int n22,
    int n24,
    int n25,
    int n26,
    int n30,
    __global const float* restrict a1,
    int n31,
    int n32,
    int n33,
    int n34,
    int n35,
    int n36,
    int n37,
    int n38,
    __global const float* restrict a2,
    int n41,
    int n42,
    int n43,
    int n44,
    __global float* restrict a0,
    int n47,
    int n48,
    int n49,
    int n50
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
    int v15 = (int)((uint)i3 / (uint)n14);
    int v17 = (int)((uint)v15 % (uint)n16);
    int v19 = (int)((uint)i3 % (uint)n18);
    float acc20 = 0.0f;
    for (int i21 = 0; i21 < n22; i21 += 1) {
        for (int i23 = 0; i23 < n24; i23 += 1) {
            int v27 = v17 * n25 + i23 * n26;
            int v28 = v27 >= 1;
            for (int i29 = 0; i29 < n30; i29 += 1) {
                int v39 = i21 * n31 + v5 * n32 + v13 * n33 + v17 * n34 + i23 * n35 + i29 * n36 + v19 * n37 + n38;
                float v40 = v28 ? a1[v39] : (float)0;
                int v45 = i21 * n41 + v5 * n42 + v9 * n43 + i23 * n44 + i29;
                float v46 = a2[v45];
                acc20 = v40 * v46 + acc20;
            }
        }
    }
    int v51 = v5 * n47 + v9 * n48 + v13 * n49 + v17 * n50 + v19;
    a0[v51] = acc20;
}
