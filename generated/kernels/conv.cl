// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4, w: float32, rank 4, b: float32, rank 1)
__kernel void portable_0b009787328b4708df31fc51(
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
    __global const float* restrict a2,
    int n29,
    int n30,
    int n31,
    __global const float* restrict a3,
    __global float* restrict a0,
    int n36,
    int n37,
    int n38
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
                int v27 = v5 * n23 + i17 * n24 + v13 * n25 + i19 * n26 + v15 + i21;
                float v28 = a1[v27];
                int v32 = v9 * n29 + i17 * n30 + i19 * n31 + i21;
                float v33 = a2[v32];
                acc16 = v28 * v33 + acc16;
            }
        }
    }
    float v34 = a3[v9];
    float v35 = acc16 + v34;
    int v39 = v5 * n36 + v9 * n37 + v13 * n38 + v15;
    a0[v39] = v35;
}

// Check 1, backward (x: float32, rank 4, w: float32, rank 4, b: float32, rank 1)
__kernel void portable_707042e840ecbec508f27df3(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n18,
    int n20,
    int n23,
    int n27,
    __global const float* restrict a1,
    int n28,
    int n29,
    int n30,
    int n31,
    int n36,
    __global const float* restrict a2,
    int n40,
    int n41,
    int n42,
    __global float* restrict a0,
    int n45,
    int n46,
    int n47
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
            int v21 = v13 - i19;
            int v22 = v21 >= 0;
            int v24 = v21 < n23;
            int v25 = v22 & v24;
            for (int i26 = 0; i26 < n27; i26 += 1) {
                int v32 = v5 * n28 + i17 * n29 + v13 * n30 - i19 * n31 + v15 - i26;
                int v33 = v15 - i26;
                int v34 = v33 >= 0;
                int v35 = v25 & v34;
                int v37 = v33 < n36;
                int v38 = v35 & v37;
                float v39 = v38 ? a1[v32] : (float)0;
                int v43 = i17 * n40 + v9 * n41 + i19 * n42 + i26;
                float v44 = a2[v43];
                acc16 = v39 * v44 + acc16;
            }
        }
    }
    int v48 = v5 * n45 + v9 * n46 + v13 * n47 + v15;
    a0[v48] = acc16;
}

// Check 1, backward (x: float32, rank 4, w: float32, rank 4, b: float32, rank 1)
__kernel void portable_e64310ef0229ad1c8d3a65f2(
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
    __global float* restrict a0,
    int n34,
    int n35,
    int n36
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
                int v26 = i17 * n23 + v5 * n24 + i19 * n25 + i21;
                float v27 = a1[v26];
                int v32 = i17 * n28 + v9 * n29 + v13 * n30 + i19 * n31 + v15 + i21;
                float v33 = a2[v32];
                acc16 = v27 * v33 + acc16;
            }
        }
    }
    int v37 = v5 * n34 + v9 * n35 + v13 * n36 + v15;
    a0[v37] = acc16;
}

// Check 1, backward (x: float32, rank 4, w: float32, rank 4, b: float32, rank 1)
__kernel void portable_9dfa9be9992c088451a05cc7(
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
__kernel void portable_8e7f13a3fdb6937c00994792(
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
__kernel void portable_281773fdb0ba4780411fd035(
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
    int n29,
    int n31,
    int n33,
    int n36,
    int n38,
    int n41,
    int n43,
    int n47,
    __global const float* restrict a1,
    int n48,
    int n49,
    int n50,
    int n51,
    int n52,
    int n53,
    int n54,
    int n56,
    int n58,
    int n61,
    __global const float* restrict a2,
    int n66,
    int n67,
    int n68,
    int n69,
    int n70,
    __global float* restrict a0,
    int n73,
    int n74,
    int n75,
    int n76,
    int n77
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
    int v25 = v21 + 1;
    int v27 = (int)((uint)v25 % (uint)n26);
    int v28 = v21 - v27 + 1;
    int v30 = (int)((uint)v28 / (uint)n29);
    int v32 = v17 * n31 + v21;
    int v34 = v32 < n33;
    for (int i35 = 0; i35 < n36; i35 += 1) {
        for (int i37 = 0; i37 < n38; i37 += 1) {
            int v39 = v17 - i37 + v30;
            int v40 = v39 >= 0;
            int v42 = i37 * n41 + v27;
            int v44 = v42 < n43;
            int v45 = v44 & v34;
            for (int i46 = 0; i46 < n47; i46 += 1) {
                int v55 = v5 * n48 + v9 * n49 + i35 * n50 + v17 * n51 - i37 * n52 + v30 * n53 - i46 * n54 + v23 + 1;
                int v57 = i46 * n56 - v23;
                int v59 = v57 < n58;
                int v60 = v40 & v59;
                int v62 = v57 >= n61;
                int v63 = v60 & v62;
                int v64 = v63 & v34;
                float v65 = v64 ? a1[v55] : (float)0;
                int v71 = v9 * n66 + i35 * n67 + v13 * n68 + i37 * n69 + v27 * n70 + i46;
                float v72 = v45 ? a2[v71] : (float)0;
                acc24 = v65 * v72 + acc24;
            }
        }
    }
    int v78 = v5 * n73 + v9 * n74 + v13 * n75 + v17 * n76 + v21 * n77 + v23;
    if (v34) a0[v78] = acc24;
}

// Check 2, backward (x: float32, rank 4, w: float32, rank 4)
__kernel void portable_ce47c1db68f2613d6ff6cbe3(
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
    __global const float* restrict a2,
    int n39,
    int n40,
    int n41,
    int n42,
    int n43,
    int n44,
    int n45,
    int n47,
    int n51,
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
            int v26 = i23 * n25 + v17;
            int v27 = v26 >= 1;
            int v29 = v26 < n28;
            int v30 = v27 & v29;
            for (int i31 = 0; i31 < n32; i31 += 1) {
                int v37 = i21 * n33 + v5 * n34 + v9 * n35 + i23 * n36 + i31;
                float v38 = a1[v37];
                int v46 = i21 * n39 + v5 * n40 + v13 * n41 + i23 * n42 + v17 * n43 + v19 * n44 + i31 + n45;
                int v48 = v19 * n47 + i31;
                int v49 = v48 >= 1;
                int v50 = v30 & v49;
                int v52 = v48 < n51;
                int v53 = v50 & v52;
                float v54 = v53 ? a2[v46] : (float)0;
                acc20 = v38 * v54 + acc20;
            }
        }
    }
    int v59 = v5 * n55 + v9 * n56 + v13 * n57 + v17 * n58 + v19;
    a0[v59] = acc20;
}

// Check 3, forward (x: float32, rank 3, w: float32, rank 3, b: float32, rank 1)
__kernel void portable_aa39b8377a8476dafce1b9b5(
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
__kernel void portable_021b5d7ed5d6c28b8a37358f(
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
    __global const float* restrict a1,
    int n23,
    int n24,
    int n28,
    __global const float* restrict a2,
    int n32,
    int n33,
    int n35,
    int n37,
    __global float* restrict a0,
    int n40,
    int n41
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
    int v14 = v11 + n13;
    int v16 = (int)((uint)v14 % (uint)n15);
    int v18 = v11 - v16 + n17;
    int v20 = (int)((uint)v18 / (uint)n19);
    for (int i21 = 0; i21 < n22; i21 += 1) {
        int v25 = v5 * n23 + v9 * n24 - i21 + v20;
        int v26 = i21 - v20;
        int v27 = v26 < 1;
        int v29 = v26 >= n28;
        int v30 = v27 & v29;
        float v31 = v30 ? a1[v25] : (float)0;
        int v34 = v9 * n32 + i21 * n33 + v16;
        int v36 = i21 * n35 + v16;
        int v38 = v36 < n37;
        float v39 = v38 ? a2[v34] : (float)0;
        acc12 = v31 * v39 + acc12;
    }
    int v42 = v5 * n40 + v9 * n41 + v11;
    a0[v42] = acc12;
}

// Check 3, backward (x: float32, rank 3, w: float32, rank 3, b: float32, rank 1)
__kernel void portable_d51ae96b6eb09b4d02b093c0(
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
