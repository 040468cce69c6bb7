// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4, grid: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_bf9bb50a4890f6d4237f74f2(
    int n1,
    __global const float* restrict a2,
    int n4,
    float n8,
    int n12,
    float n16,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = i3 * n4;
    float v6 = a2[v5];
    float v7 = v6 + 1.0f;
    float v9 = v7 * n8;
    float v10 = v9 - 1.0f;
    float v11 = v10 / 2.0f;
    int v13 = i3 * n12 + 1;
    float v14 = a2[v13];
    float v15 = v14 + 1.0f;
    float v17 = v15 * n16;
    float v18 = v17 - 1.0f;
    float v19 = v18 / 2.0f;
    a0[i3] = v11;
    a1[i3] = v19;
}

// Check 1, forward (x: float32, rank 4, grid: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_4d92f543d88ca7365915a809(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n13,
    __global const float* restrict a2,
    int n26,
    long n29,
    int n35,
    __global const float* restrict a3,
    long n36,
    long n37,
    long n38,
    long n39,
    long n44,
    __global float* restrict a0,
    int n51,
    int n52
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
    int v14 = v5 * n13 + v11;
    float v15 = a1[v14];
    float v16 = floor(v15);
    long v17 = convert_long_sat(v16);
    float v18 = a2[v14];
    float v19 = floor(v18);
    long v20 = convert_long_sat(v19);
    float v21 = v15 - v16;
    float v22 = 1.0f - v21;
    float v23 = v18 - v19;
    float v24 = 1.0f - v23;
    for (int i25 = 0; i25 < n26; i25 += 1) {
        long v27 = (long)i25 + v17;
        int v28 = v27 >= 0L;
        int v30 = v27 < n29;
        int v31 = v28 & v30;
        int v32 = i25 == 1;
        float v33 = v32 ? v21 : v22;
        for (int i34 = 0; i34 < n35; i34 += 1) {
            long v40 = (long)v5 * n36 + (long)v9 * n37 + (long)i25 * n38 + v17 * n39 + (long)i34 + v20;
            long v41 = (long)i34 + v20;
            int v42 = v41 >= 0L;
            int v43 = v31 & v42;
            int v45 = v41 < n44;
            int v46 = v43 & v45;
            float v47 = v46 ? a3[v40] : (float)0;
            float v48 = v47 * v33;
            int v49 = i34 == 1;
            float v50 = v49 ? v23 : v24;
            acc12 = v48 * v50 + acc12;
        }
    }
    int v53 = v5 * n51 + v9 * n52 + v11;
    a0[v53] = acc12;
}

// Check 1, backward (x: float32, rank 4, grid: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_7f9e60c39ba1045520068ac8(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a2,
    int n9,
    __global const float* restrict a3,
    int n20,
    __global const float* restrict a1,
    int n21,
    int n22,
    int n26,
    long n30,
    int n35,
    __global const float* restrict a4,
    long n39,
    long n40,
    long n41,
    long n42,
    long n47,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    int v10 = v5 * n9 + v7;
    float v11 = a2[v10];
    float v12 = floor(v11);
    float v13 = v11 - v12;
    float v14 = 1.0f - v13;
    float v15 = a3[v10];
    float v16 = floor(v15);
    long v17 = convert_long_sat(v16);
    long v18 = convert_long_sat(v12);
    for (int i19 = 0; i19 < n20; i19 += 1) {
        int v23 = v5 * n21 + i19 * n22 + v7;
        float v24 = a1[v23];
        for (int i25 = 0; i25 < n26; i25 += 1) {
            int v27 = i25 == 1;
            long v28 = (long)i25 + v17;
            int v29 = v28 >= 0L;
            int v31 = v28 < n30;
            int v32 = v29 & v31;
            int v33 = i25 != 1;
            for (int i34 = 0; i34 < n35; i34 += 1) {
                int v36 = i34 == 1;
                float v37 = v36 ? v13 : v14;
                float v38 = v24 * v37;
                long v43 = (long)v5 * n39 + (long)i19 * n40 + (long)i25 * n41 + v17 * n42 + (long)i34 + v18;
                long v44 = (long)i34 + v18;
                int v45 = v44 >= 0L;
                int v46 = v32 & v45;
                int v48 = v44 < n47;
                int v49 = v46 & v48;
                float v50 = v49 ? a4[v43] : (float)0;
                float v51 = v38 * v50;
                float v52 = v27 ? v51 : 0.0f;
                float v53 = -v51;
                float v54 = v33 ? v53 : 0.0f;
                float v55 = v52 + v54;
                acc8 = acc8 + v55;
            }
        }
    }
    a0[v10] = acc8;
}

// Check 1, backward (x: float32, rank 4, grid: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_5b26ae8e58d01f7d74ecce2e(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a3,
    int n9,
    __global const float* restrict a4,
    int n20,
    __global const float* restrict a2,
    int n21,
    int n22,
    int n26,
    long n29,
    int n35,
    __global const float* restrict a5,
    long n37,
    long n38,
    long n39,
    long n40,
    long n45,
    __global const float* restrict a1,
    float n58,
    float n61,
    int n64,
    __global float* restrict a0,
    int n70,
    int n71
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    int v10 = v5 * n9 + v7;
    float v11 = a3[v10];
    float v12 = floor(v11);
    long v13 = convert_long_sat(v12);
    float v14 = a4[v10];
    float v15 = floor(v14);
    long v16 = convert_long_sat(v15);
    float v17 = v11 - v12;
    float v18 = 1.0f - v17;
    for (int i19 = 0; i19 < n20; i19 += 1) {
        int v23 = v5 * n21 + i19 * n22 + v7;
        float v24 = a2[v23];
        for (int i25 = 0; i25 < n26; i25 += 1) {
            long v27 = (long)i25 + v13;
            int v28 = v27 >= 0L;
            int v30 = v27 < n29;
            int v31 = v28 & v30;
            int v32 = i25 == 1;
            float v33 = v32 ? v17 : v18;
            for (int i34 = 0; i34 < n35; i34 += 1) {
                int v36 = i34 == 1;
                long v41 = (long)v5 * n37 + (long)i19 * n38 + (long)i25 * n39 + v13 * n40 + (long)i34 + v16;
                long v42 = (long)i34 + v16;
                int v43 = v42 >= 0L;
                int v44 = v31 & v43;
                int v46 = v42 < n45;
                int v47 = v44 & v46;
                float v48 = v47 ? a5[v41] : (float)0;
                float v49 = v48 * v33;
                float v50 = v24 * v49;
                float v51 = v36 ? v50 : 0.0f;
                int v52 = i34 != 1;
                float v53 = -v50;
                float v54 = v52 ? v53 : 0.0f;
                float v55 = v51 + v54;
                acc8 = acc8 + v55;
            }
        }
    }
    float v56 = a1[v10];
    float v57 = v56 / 2.0f;
    float v59 = v57 * n58;
    float v60 = acc8 / 2.0f;
    float v62 = v60 * n61;
    for (int i63 = 0; i63 < n64; i63++) {
        int v65 = i63 == 1;
        float v66 = v65 ? v59 : 0.0f;
        int v67 = i63 == 0;
        float v68 = v67 ? v62 : 0.0f;
        float v69 = v66 + v68;
        int v72 = v5 * n70 + v7 * n71 + i63;
        a0[v72] = v69;
    }
}

// Check 1, backward (x: float32, rank 4, grid: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_1b70a05fde07ef9090bb524e(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n18,
    int n21,
    int n24,
    __global const float* restrict a1,
    int n25,
    __global const float* restrict a2,
    __global const float* restrict a3,
    int n38,
    int n39,
    __global float* restrict a0,
    int n51,
    int n52,
    int n53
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
        int v19 = i17 == 1;
        for (int i20 = 0; i20 < n21; i20 += 1) {
            int v22 = i20 == 1;
            for (int i23 = 0; i23 < n24; i23 += 1) {
                int v26 = v5 * n25 + i23;
                float v27 = a1[v26];
                float v28 = floor(v27);
                long v29 = convert_long_sat(v28);
                long v30 = (long)i17 + v29;
                int v31 = v30 == (long)v13;
                float v32 = a2[v26];
                float v33 = floor(v32);
                long v34 = convert_long_sat(v33);
                long v35 = (long)i20 + v34;
                int v36 = v35 == (long)v15;
                int v37 = v31 & v36;
                int v40 = v5 * n38 + v9 * n39 + i23;
                float v41 = a3[v40];
                float v42 = v32 - v33;
                float v43 = 1.0f - v42;
                float v44 = v22 ? v42 : v43;
                float v45 = v41 * v44;
                float v46 = v27 - v28;
                float v47 = 1.0f - v46;
                float v48 = v19 ? v46 : v47;
                float v49 = v45 * v48;
                float v50 = v37 ? v49 : 0.0f;
                acc16 = acc16 + v50;
            }
        }
    }
    int v54 = v5 * n51 + v9 * n52 + v13 * n53 + v15;
    a0[v54] = acc16;
}

// Check 2, forward (x: float32, rank 4, grid: float32, rank 4)
#ifndef OG_MOD_FLOAT
#define OG_MOD_FLOAT
float og_mod_float(float a, float b) {
    float r = fmod(a, b);
    return (r != (float)0) & ((r < (float)0) != (b < (float)0)) ? r + b : r;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_b3f656c2b61f7f4826c553c7(
    int n1,
    float n4,
    __global const float* restrict a2,
    int n5,
    float n9,
    float n15,
    float n17,
    float n23,
    float n25,
    float n28,
    int n29,
    float n33,
    float n39,
    float n41,
    float n47,
    float n49,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v6 = i3 * n5;
    float v7 = a2[v6];
    float v8 = v7 + 1.0f;
    float v10 = v8 * n9;
    float v11 = v10 - 1.0f;
    float v12 = v11 / 2.0f;
    float v13 = v12 - (-0.5f);
    float v14 = fabs(v13);
    float v16 = og_mod_float(v14, n15);
    float v18 = v16 - n17;
    float v19 = fabs(v18);
    float v20 = n4 - v19;
    float v21 = v20 + (-0.5f);
    int v22 = v21 <= 0.0f;
    int v24 = v21 >= n23;
    float v26 = v24 ? n25 : v21;
    float v27 = v22 ? 0.0f : v26;
    int v30 = i3 * n29 + 1;
    float v31 = a2[v30];
    float v32 = v31 + 1.0f;
    float v34 = v32 * n33;
    float v35 = v34 - 1.0f;
    float v36 = v35 / 2.0f;
    float v37 = v36 - (-0.5f);
    float v38 = fabs(v37);
    float v40 = og_mod_float(v38, n39);
    float v42 = v40 - n41;
    float v43 = fabs(v42);
    float v44 = n28 - v43;
    float v45 = v44 + (-0.5f);
    int v46 = v45 <= 0.0f;
    int v48 = v45 >= n47;
    float v50 = v48 ? n49 : v45;
    float v51 = v46 ? 0.0f : v50;
    a0[i3] = v27;
    a1[i3] = v51;
}

// Check 2, backward (x: float32, rank 4, grid: float32, rank 4)
#ifndef OG_MOD_FLOAT
#define OG_MOD_FLOAT
float og_mod_float(float a, float b) {
    float r = fmod(a, b);
    return (r != (float)0) & ((r < (float)0) != (b < (float)0)) ? r + b : r;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_e299b2525772a1323d968470(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a4,
    int n9,
    __global const float* restrict a5,
    int n20,
    __global const float* restrict a3,
    int n21,
    int n22,
    int n26,
    long n29,
    int n35,
    __global const float* restrict a6,
    long n37,
    long n38,
    long n39,
    long n40,
    long n45,
    float n56,
    __global const float* restrict a1,
    int n57,
    int n58,
    float n62,
    float n68,
    float n70,
    float n77,
    __global const float* restrict a2,
    float n88,
    float n91,
    int n92,
    int n93,
    float n97,
    float n103,
    float n105,
    float n112,
    float n122,
    int n126,
    __global float* restrict a0,
    int n132,
    int n133
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    int v10 = v5 * n9 + v7;
    float v11 = a4[v10];
    float v12 = floor(v11);
    long v13 = convert_long_sat(v12);
    float v14 = a5[v10];
    float v15 = floor(v14);
    long v16 = convert_long_sat(v15);
    float v17 = v11 - v12;
    float v18 = 1.0f - v17;
    for (int i19 = 0; i19 < n20; i19 += 1) {
        int v23 = v5 * n21 + i19 * n22 + v7;
        float v24 = a3[v23];
        for (int i25 = 0; i25 < n26; i25 += 1) {
            long v27 = (long)i25 + v13;
            int v28 = v27 >= 0L;
            int v30 = v27 < n29;
            int v31 = v28 & v30;
            int v32 = i25 == 1;
            float v33 = v32 ? v17 : v18;
            for (int i34 = 0; i34 < n35; i34 += 1) {
                int v36 = i34 == 1;
                long v41 = (long)v5 * n37 + (long)i19 * n38 + (long)i25 * n39 + v13 * n40 + (long)i34 + v16;
                long v42 = (long)i34 + v16;
                int v43 = v42 >= 0L;
                int v44 = v31 & v43;
                int v46 = v42 < n45;
                int v47 = v44 & v46;
                float v48 = v47 ? a6[v41] : (float)0;
                float v49 = v48 * v33;
                float v50 = v24 * v49;
                float v51 = v36 ? v50 : 0.0f;
                int v52 = i34 != 1;
                float v53 = -v50;
                float v54 = v52 ? v53 : 0.0f;
                float v55 = v51 + v54;
                acc8 = acc8 + v55;
            }
        }
    }
    int v59 = v5 * n57 + v7 * n58 + 1;
    float v60 = a1[v59];
    float v61 = v60 + 1.0f;
    float v63 = v61 * n62;
    float v64 = v63 - 1.0f;
    float v65 = v64 / 2.0f;
    float v66 = v65 - (-0.5f);
    float v67 = fabs(v66);
    float v69 = og_mod_float(v67, n68);
    float v71 = v69 - n70;
    float v72 = fabs(v71);
    float v73 = n56 - v72;
    float v74 = v73 + (-0.5f);
    int v75 = v74 <= 0.0f;
    int v76 = !v75;
    int v78 = v74 >= n77;
    int v79 = !v78;
    int v80 = v76 & v79;
    float v81 = a2[v10];
    float v82 = -v81;
    float v83 = (v71 > (float)0) ? (float)1 : (v71 < (float)0) ? (float)(-1) : (float)0;
    float v84 = v82 * v83;
    float v85 = (v66 > (float)0) ? (float)1 : (v66 < (float)0) ? (float)(-1) : (float)0;
    float v86 = v84 * v85;
    float v87 = v86 / 2.0f;
    float v89 = v87 * n88;
    float v90 = v80 ? v89 : 0.0f;
    int v94 = v5 * n92 + v7 * n93;
    float v95 = a1[v94];
    float v96 = v95 + 1.0f;
    float v98 = v96 * n97;
    float v99 = v98 - 1.0f;
    float v100 = v99 / 2.0f;
    float v101 = v100 - (-0.5f);
    float v102 = fabs(v101);
    float v104 = og_mod_float(v102, n103);
    float v106 = v104 - n105;
    float v107 = fabs(v106);
    float v108 = n91 - v107;
    float v109 = v108 + (-0.5f);
    int v110 = v109 <= 0.0f;
    int v111 = !v110;
    int v113 = v109 >= n112;
    int v114 = !v113;
    int v115 = v111 & v114;
    float v116 = -acc8;
    float v117 = (v106 > (float)0) ? (float)1 : (v106 < (float)0) ? (float)(-1) : (float)0;
    float v118 = v116 * v117;
    float v119 = (v101 > (float)0) ? (float)1 : (v101 < (float)0) ? (float)(-1) : (float)0;
    float v120 = v118 * v119;
    float v121 = v120 / 2.0f;
    float v123 = v121 * n122;
    float v124 = v115 ? v123 : 0.0f;
    for (int i125 = 0; i125 < n126; i125++) {
        int v127 = i125 == 1;
        float v128 = v127 ? v90 : 0.0f;
        int v129 = i125 == 0;
        float v130 = v129 ? v124 : 0.0f;
        float v131 = v128 + v130;
        int v134 = v5 * n132 + v7 * n133 + i125;
        a0[v134] = v131;
    }
}

// Check 2, backward (x: float32, rank 4, grid: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_f7bc4245dc47bf28e55e846a(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n18,
    int n22,
    int n26,
    __global const float* restrict a1,
    int n27,
    __global const float* restrict a2,
    __global const float* restrict a3,
    int n40,
    int n41,
    __global float* restrict a0,
    int n53,
    int n54,
    int n55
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
        float acc19 = 0.0f;
        int v20 = i17 == 1;
        for (int i21 = 0; i21 < n22; i21 += 1) {
            float acc23 = 0.0f;
            int v24 = i21 == 1;
            for (int i25 = 0; i25 < n26; i25 += 1) {
                int v28 = v5 * n27 + i25;
                float v29 = a1[v28];
                float v30 = floor(v29);
                long v31 = convert_long_sat(v30);
                long v32 = (long)i17 + v31;
                int v33 = v32 == (long)v13;
                float v34 = a2[v28];
                float v35 = floor(v34);
                long v36 = convert_long_sat(v35);
                long v37 = (long)i21 + v36;
                int v38 = v37 == (long)v15;
                int v39 = v33 & v38;
                int v42 = v5 * n40 + v9 * n41 + i25;
                float v43 = a3[v42];
                float v44 = v34 - v35;
                float v45 = 1.0f - v44;
                float v46 = v24 ? v44 : v45;
                float v47 = v43 * v46;
                float v48 = v29 - v30;
                float v49 = 1.0f - v48;
                float v50 = v20 ? v48 : v49;
                float v51 = v47 * v50;
                float v52 = v39 ? v51 : 0.0f;
                acc23 = acc23 + v52;
            }
            acc19 = acc19 + acc23;
        }
        acc16 = acc16 + acc19;
    }
    int v56 = v5 * n53 + v9 * n54 + v13 * n55 + v15;
    a0[v56] = acc16;
}

// Check 3, forward (x: float32, rank 4, grid: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_3e010446035703457cbe2853(
    int n1,
    __global const float* restrict a2,
    int n4,
    float n9,
    float n12,
    float n14,
    int n17,
    float n22,
    float n25,
    float n27,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = i3 * n4;
    float v6 = a2[v5];
    float v7 = v6 + 1.0f;
    float v8 = v7 / 2.0f;
    float v10 = v8 * n9;
    int v11 = v10 <= 0.0f;
    int v13 = v10 >= n12;
    float v15 = v13 ? n14 : v10;
    float v16 = v11 ? 0.0f : v15;
    int v18 = i3 * n17 + 1;
    float v19 = a2[v18];
    float v20 = v19 + 1.0f;
    float v21 = v20 / 2.0f;
    float v23 = v21 * n22;
    int v24 = v23 <= 0.0f;
    int v26 = v23 >= n25;
    float v28 = v26 ? n27 : v23;
    float v29 = v24 ? 0.0f : v28;
    a0[i3] = v16;
    a1[i3] = v29;
}

// Check 3, forward (x: float32, rank 4, grid: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_3448ef8fe1711ecb0054434f(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a3,
    long n12,
    long n13,
    __global const float* restrict a1,
    int n14,
    long n19,
    __global const float* restrict a2,
    long n25,
    long n30,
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
    int v15 = v5 * n14 + v11;
    float v16 = a1[v15];
    float v17 = rint(v16);
    long v18 = convert_long_sat(v17);
    float v20 = a2[v15];
    float v21 = rint(v20);
    long v22 = convert_long_sat(v21);
    long v23 = (long)v5 * n12 + (long)v9 * n13 + v18 * n19 + v22;
    int v24 = v18 >= 0L;
    int v26 = v18 < n25;
    int v27 = v24 & v26;
    int v28 = v22 >= 0L;
    int v29 = v27 & v28;
    int v31 = v22 < n30;
    int v32 = v29 & v31;
    float v33 = v32 ? a3[v23] : (float)0;
    int v36 = v5 * n34 + v9 * n35 + v11;
    a0[v36] = v33;
}

// Check 3, backward (x: float32, rank 4, grid: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_ca630e8a11edae6325516d4f(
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
    __global const float* restrict a2,
    __global const float* restrict a3,
    int n30,
    int n31,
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
        int v20 = v5 * n19 + i17;
        float v21 = a1[v20];
        float v22 = rint(v21);
        long v23 = convert_long_sat(v22);
        int v24 = v23 == (long)v13;
        float v25 = a2[v20];
        float v26 = rint(v25);
        long v27 = convert_long_sat(v26);
        int v28 = v27 == (long)v15;
        int v29 = v24 & v28;
        int v32 = v5 * n30 + v9 * n31 + i17;
        float v33 = a3[v32];
        float v34 = v29 ? v33 : 0.0f;
        acc16 = acc16 + v34;
    }
    int v38 = v5 * n35 + v9 * n36 + v13 * n37 + v15;
    a0[v38] = acc16;
}

// Check 3, backward (x: float32, rank 4, grid: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_5778bdf6a0dead648f09ed65(
    int n1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = 0.0f;
    a0[i3] = v4;
}
