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
__kernel __attribute__((vec_type_hint(float4))) void portable_4961bd67e388bb60604d1de2(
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
    __global const float* restrict a3,
    __global float* restrict a0,
    int n33,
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
    float v31 = a3[v9];
    float v32 = acc16 + v31;
    int v36 = v5 * n33 + v9 * n34 + v13 * n35 + v15;
    a0[v36] = v32;
}

// Check 1, backward (x: float32, rank 4, w: float32, rank 4, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_03030fda3dabebab29d6b590(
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
    __global float* restrict a0,
    int n46,
    int n47,
    int n48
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
    int v49 = v5 * n46 + v9 * n47 + v13 * n48 + v15;
    a0[v49] = acc16;
}

// Check 1, backward (x: float32, rank 4, w: float32, rank 4, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_3b4a711585f44caa153b204b(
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
    __global const float* restrict a2,
    int n28,
    int n29,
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
                int v26 = i17 * n23 + i19 * n24 + i21 * n25 + v5;
                float v27 = a1[v26];
                int v33 = i17 * n28 + v13 * n29 + i19 * n30 + v15 * n31 + i21 * n32 + v9;
                float v34 = a2[v33];
                acc16 = v27 * v34 + acc16;
            }
        }
    }
    int v38 = v5 * n35 + v9 * n36 + v13 * n37 + v15;
    a0[v38] = acc16;
}

// Check 1, backward (x: float32, rank 4, w: float32, rank 4, b: float32, rank 1)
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

// Check 2, forward (x: float32, rank 4, w: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_b952535200efd60fcb5c20e3(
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
    int n28,
    int n32,
    __global const float* restrict a1,
    int n33,
    int n34,
    int n35,
    int n36,
    int n37,
    int n38,
    int n39,
    int n41,
    int n45,
    __global const float* restrict a2,
    int n49,
    int n50,
    int n51,
    int n52,
    __global float* restrict a0,
    int n55,
    int n56,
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
    int v11 = (int)((uint)i3 / (uint)n10);
    int v13 = (int)((uint)v11 % (uint)n12);
    int v15 = (int)((uint)i3 / (uint)n14);
    int v17 = (int)((uint)v15 % (uint)n16);
    int v19 = (int)((uint)i3 % (uint)n18);
    float acc20 = 0.0f;
    for (int i21 = 0; i21 < n22; i21 += 1) {
        for (int i23 = 0; i23 < n24; i23 += 1) {
            int v26 = v17 * n25 + i23;
            int v27 = v26 >= 1;
            int v29 = v26 < n28;
            int v30 = v27 & v29;
            for (int i31 = 0; i31 < n32; i31 += 1) {
                int v40 = v5 * n33 + v9 * n34 + i21 * n35 + v17 * n36 + i23 * n37 + i31 * n38 + v19 + n39;
                int v42 = i31 * n41 + v19;
                int v43 = v42 >= 1;
                int v44 = v30 & v43;
                int v46 = v42 < n45;
                int v47 = v44 & v46;
                float v48 = v47 ? a1[v40] : (float)0;
                int v53 = v9 * n49 + v13 * n50 + i21 * n51 + i23 * n52 + i31;
                float v54 = a2[v53];
                acc20 = v48 * v54 + acc20;
            }
        }
    }
    int v59 = v5 * n55 + v9 * n56 + v13 * n57 + v17 * n58 + v19;
    a0[v59] = acc20;
}

// Check 2, backward (x: float32, rank 4, w: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_41f39397d0e814ac6dc718f6(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n16,
    int n18,
    int n21,
    int n23,
    int n26,
    int n28,
    int n30,
    int n32,
    int n36,
    __global const float* restrict a1,
    int n37,
    int n38,
    int n39,
    int n40,
    int n41,
    int n42,
    int n43,
    int n45,
    int n47,
    int n50,
    __global const float* restrict a2,
    int n54,
    int n55,
    int n56,
    int n57,
    int n58,
    int n59,
    __global float* restrict a0,
    int n62,
    int n63,
    int n64,
    int n65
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
    int v22 = (int)((uint)v17 / (uint)n21);
    int v24 = (int)((uint)v17 % (uint)n23);
    for (int i25 = 0; i25 < n26; i25 += 1) {
        for (int i27 = 0; i27 < n28; i27 += 1) {
            int v29 = i27 - v22;
            int v31 = v29 >= n30;
            int v33 = i27 * n32 + v24;
            int v34 = v33 >= 1;
            for (int i35 = 0; i35 < n36; i35 += 1) {
                int v44 = v5 * n37 + v9 * n38 + i25 * n39 - i27 * n40 + v22 * n41 - i35 * n42 + v19 + n43;
                int v46 = i35 * n45 - v19;
                int v48 = v46 < n47;
                int v49 = v31 & v48;
                int v51 = v46 >= n50;
                int v52 = v49 & v51;
                float v53 = v52 ? a1[v44] : (float)0;
                int v60 = v9 * n54 + i25 * n55 + v13 * n56 + i27 * n57 + v24 * n58 + i35 + n59;
                float v61 = v34 ? a2[v60] : (float)0;
                acc20 = v53 * v61 + acc20;
            }
        }
    }
    int v66 = v5 * n62 + v9 * n63 + v13 * n64 + v17 * n65 + v19;
    a0[v66] = acc20;
}

// Check 2, backward (x: float32, rank 4, w: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_07db825c125ebed78dbd7af7(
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
    int n25,
    int n26,
    int n29,
    int n33,
    __global const float* restrict a1,
    int n34,
    int n35,
    int n36,
    int n37,
    __global const float* restrict a2,
    int n40,
    int n41,
    int n42,
    int n43,
    int n44,
    int n45,
    int n46,
    int n48,
    int n52,
    __global float* restrict a0,
    int n56,
    int n57,
    int n58,
    int n59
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
        float acc23 = 0.0f;
        for (int i24 = 0; i24 < n25; i24 += 1) {
            int v27 = i24 * n26 + v17;
            int v28 = v27 >= 1;
            int v30 = v27 < n29;
            int v31 = v28 & v30;
            for (int i32 = 0; i32 < n33; i32 += 1) {
                int v38 = i21 * n34 + i24 * n35 + i32 * n36 + v5 * n37 + v9;
                float v39 = a1[v38];
                int v47 = i21 * n40 + i24 * n41 + v17 * n42 + v19 * n43 + i32 * n44 + v5 * n45 + v13 + n46;
                int v49 = v19 * n48 + i32;
                int v50 = v49 >= 1;
                int v51 = v31 & v50;
                int v53 = v49 < n52;
                int v54 = v51 & v53;
                float v55 = v54 ? a2[v47] : (float)0;
                acc23 = v39 * v55 + acc23;
            }
        }
        acc20 = acc20 + acc23;
    }
    int v60 = v5 * n56 + v9 * n57 + v13 * n58 + v17 * n59 + v19;
    a0[v60] = acc20;
}

// Check 3, forward (x: float32, rank 3, w: float32, rank 3, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_81d296b3bc3961b086ea1b8d(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    __global const float* restrict a1,
    int n15,
    int n16,
    int n17,
    int n18,
    int n20,
    int n22,
    __global const float* restrict a2,
    int n25,
    __global const float* restrict a3,
    __global float* restrict a0,
    int n30,
    int n31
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
        int v19 = v5 * n15 + v9 * n16 + v11 * n17 + i13 + n18;
        int v21 = v11 * n20 + i13;
        int v23 = v21 >= n22;
        float v24 = v23 ? a1[v19] : (float)0;
        int v26 = v9 * n25 + i13;
        float v27 = a2[v26];
        acc12 = v24 * v27 + acc12;
    }
    float v28 = a3[v9];
    float v29 = acc12 + v28;
    int v32 = v5 * n30 + v9 * n31 + v11;
    a0[v32] = v29;
}

// Check 3, backward (x: float32, rank 3, w: float32, rank 3, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_e095ecb8b0e2aa2b9d8bca5b(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n18,
    __global const float* restrict a1,
    int n19,
    int n20,
    int n21,
    int n22,
    int n25,
    __global const float* restrict a2,
    int n28,
    int n29,
    int n31,
    int n34,
    __global float* restrict a0,
    int n38,
    int n39,
    int n40,
    int n42,
    int n44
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
        int v23 = v5 * n19 + v13 * n20 - i17 * n21 + v9 + n22;
        int v24 = v13 - i17;
        int v26 = v24 < n25;
        float v27 = v26 ? a1[v23] : (float)0;
        int v30 = v9 * n28 + i17 * n29 + v15 + (-1);
        int v32 = i17 * n31 + v15;
        int v33 = v32 >= 1;
        int v35 = v32 < n34;
        int v36 = v33 & v35;
        float v37 = v36 ? a2[v30] : (float)0;
        acc16 = v27 * v37 + acc16;
    }
    int v41 = v5 * n38 + v9 * n39 + v13 * n40 + v15;
    int v43 = v13 * n42 + v15;
    int v45 = v43 < n44;
    if (v45) a0[v41] = acc16;
}

// Check 3, backward (x: float32, rank 3, w: float32, rank 3, b: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_e15c829754d952a806b16f08(
    int n1,
    int n4,
    int n6,
    int n10,
    int n12,
    __global const float* restrict a1,
    int n13,
    int n14,
    __global const float* restrict a2,
    int n17,
    int n18,
    int n19,
    int n20,
    int n22,
    int n24,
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
        for (int i11 = 0; i11 < n12; i11 += 1) {
            int v15 = i9 * n13 + v5 * n14 + i11;
            float v16 = a1[v15];
            int v21 = i9 * n17 + v5 * n18 + i11 * n19 + v7 + n20;
            int v23 = i11 * n22 + v7;
            int v25 = v23 >= n24;
            float v26 = v25 ? a2[v21] : (float)0;
            acc8 = v16 * v26 + acc8;
        }
    }
    int v28 = v5 * n27 + v7;
    a0[v28] = acc8;
}
