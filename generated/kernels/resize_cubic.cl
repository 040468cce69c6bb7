// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_6dda5c3ae2f53c1332811c32(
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
    float n27,
    int n30,
    int n32,
    float n35,
    int n39,
    int n40,
    int n43,
    float n55,
    float n57,
    int n61,
    __global const float* restrict a1,
    int n62,
    int n63,
    int n66,
    float n80,
    float n82,
    __global float* restrict a0,
    int n86,
    int n87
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
    float v26 = (float)v25;
    float v28 = v26 / n27;
    float v29 = v28 + 1.0f;
    int v31 = (int)((uint)v19 % (uint)n30);
    int v33 = v31 * n32 + 1;
    float v34 = (float)v33;
    float v36 = v34 / n35;
    float v37 = v36 + 1.0f;
    for (int i38 = 0; i38 < n39; i38 += 1) {
        int v41 = i38 + v17 + n40;
        int v42 = max(v41, 0);
        int v44 = min(v42, n43);
        float v45 = (float)i38;
        float v46 = v29 - v45;
        float v47 = fabs(v46);
        int v48 = v47 <= 1.0f;
        float v49 = 1.25f * v47;
        float v50 = v49 - 2.25f;
        float v51 = v50 * v47;
        float v52 = v51 * v47 + 1.0f;
        float v53 = (-0.75f) * v47 + 3.75f;
        float v54 = v53 * v47;
        float v56 = v54 - n55;
        float v58 = v56 * v47 + n57;
        float v59 = v48 ? v52 : v58;
        for (int i60 = 0; i60 < n61; i60 += 1) {
            int v64 = i60 + v21 + (-1);
            int v65 = max(v64, 0);
            int v67 = min(v65, n66);
            int v68 = v5 * n62 + v44 * n63 + v67;
            float v69 = a1[v68];
            float v70 = (float)i60;
            float v71 = v37 - v70;
            float v72 = fabs(v71);
            int v73 = v72 <= 1.0f;
            float v74 = 1.25f * v72;
            float v75 = v74 - 2.25f;
            float v76 = v75 * v72;
            float v77 = v76 * v72 + 1.0f;
            float v78 = (-0.75f) * v72 + 3.75f;
            float v79 = v78 * v72;
            float v81 = v79 - n80;
            float v83 = v81 * v72 + n82;
            float v84 = v73 ? v77 : v83;
            float v85 = v59 * v84;
            acc12 = v69 * v85 + acc12;
        }
    }
    int v88 = v5 * n86 + v9 * n87 + v11;
    a0[v88] = acc12;
}

// Check 1, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_7601ae43056ad33ca5244e54(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n13,
    int n15,
    int n18,
    int n22,
    int n25,
    int n31,
    int n33,
    int n35,
    int n37,
    int n38,
    int n39,
    int n41,
    int n43,
    int n46,
    int n51,
    int n53,
    float n56,
    float n68,
    float n70,
    int n74,
    int n75,
    int n77,
    int n79,
    int n82,
    __global const float* restrict a1,
    int n90,
    int n91,
    int n92,
    int n93,
    int n96,
    int n98,
    float n101,
    float n113,
    float n115,
    __global float* restrict a0,
    int n121,
    int n122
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
    for (int i17 = 0; i17 < n18; i17 += 1) {
        float acc19 = 0.0f;
        float v20 = (float)i17;
        for (int i21 = 0; i21 < n22; i21 += 1) {
            int v23 = v11 + i21;
            int v24 = v23 >= 1;
            int v26 = v23 < n25;
            int v27 = v24 & v26;
            int v28 = v11 + i21 + (-1);
            float v29 = (float)v28;
            for (int i30 = 0; i30 < n31; i30 += 1) {
                int v32 = i30 + v16;
                int v34 = v32 >= n33;
                int v36 = v32 < n35;
                int v40 = i30 * n37 + v16 * n38 + n39;
                int v42 = (int)((uint)v40 / (uint)n41);
                int v44 = i17 + v42 + n43;
                int v45 = max(v44, 0);
                int v47 = min(v45, n46);
                int v48 = v9 - v47;
                int v49 = v48 == 0;
                int v50 = v34 & v36;
                int v52 = (int)((uint)v40 % (uint)n51);
                int v54 = v52 * n53;
                float v55 = (float)v54;
                float v57 = v55 / n56;
                float v58 = v57 + 1.0f;
                float v59 = v58 - v20;
                float v60 = fabs(v59);
                int v61 = v60 <= 1.0f;
                float v62 = 1.25f * v60;
                float v63 = v62 - 2.25f;
                float v64 = v63 * v60;
                float v65 = v64 * v60 + 1.0f;
                float v66 = (-0.75f) * v60 + 3.75f;
                float v67 = v66 * v60;
                float v69 = v67 - n68;
                float v71 = v69 * v60 + n70;
                float v72 = v61 ? v65 : v71;
                for (int i73 = 0; i73 < n74; i73 += 1) {
                    int v76 = i73 * n75;
                    int v78 = (int)((uint)v76 / (uint)n77);
                    int v80 = v11 + i21 + v78 + n79;
                    int v81 = max(v80, 0);
                    int v83 = min(v81, n82);
                    int v84 = v11 - v83;
                    int v85 = v84 == 0;
                    int v86 = v27 & v85;
                    int v87 = v86 & v34;
                    int v88 = v87 & v36;
                    int v89 = v88 & v49;
                    int v94 = v5 * n90 + i30 * n91 + v16 * n92 + i73 + n93;
                    float v95 = v50 ? a1[v94] : (float)0;
                    int v97 = (int)((uint)v76 % (uint)n96);
                    int v99 = v97 * n98 + 1;
                    float v100 = (float)v99;
                    float v102 = v100 / n101;
                    float v103 = v102 + 1.0f;
                    float v104 = v103 - v29;
                    float v105 = fabs(v104);
                    int v106 = v105 <= 1.0f;
                    float v107 = 1.25f * v105;
                    float v108 = v107 - 2.25f;
                    float v109 = v108 * v105;
                    float v110 = v109 * v105 + 1.0f;
                    float v111 = (-0.75f) * v105 + 3.75f;
                    float v112 = v111 * v105;
                    float v114 = v112 - n113;
                    float v116 = v114 * v105 + n115;
                    float v117 = v106 ? v110 : v116;
                    float v118 = v72 * v117;
                    float v119 = v95 * v118;
                    float v120 = v89 ? v119 : 0.0f;
                    acc19 = acc19 + v120;
                }
            }
        }
        acc12 = acc12 + acc19;
    }
    int v123 = v5 * n121 + v9 * n122 + v11;
    a0[v123] = acc12;
}
