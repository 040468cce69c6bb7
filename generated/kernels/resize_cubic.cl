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
__kernel __attribute__((vec_type_hint(float4))) void portable_4d980804b29bbd17c3c26ae9(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    int n18,
    int n22,
    int n23,
    int n24,
    int n26,
    int n28,
    int n31,
    int n35,
    int n37,
    float n40,
    float n52,
    float n54,
    int n58,
    int n59,
    int n61,
    int n65,
    __global const float* restrict a1,
    int n70,
    int n71,
    int n74,
    int n76,
    float n79,
    float n91,
    float n93,
    __global float* restrict a0,
    int n99,
    int n100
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
        float v16 = (float)i13;
        for (int i17 = 0; i17 < n18; i17 += 1) {
            float acc19 = 0.0f;
            float v20 = (float)i17;
            for (int i21 = 0; i21 < n22; i21 += 1) {
                int v25 = i21 * n23 + n24;
                int v27 = (int)((uint)v25 / (uint)n26);
                int v29 = i13 + v27 + n28;
                int v30 = max(v29, 0);
                int v32 = min(v30, n31);
                int v33 = v9 - v32;
                int v34 = v33 == 0;
                int v36 = (int)((uint)v25 % (uint)n35);
                int v38 = v36 * n37;
                float v39 = (float)v38;
                float v41 = v39 / n40;
                float v42 = v41 + 1.0f;
                float v43 = v42 - v16;
                float v44 = fabs(v43);
                int v45 = v44 <= 1.0f;
                float v46 = 1.25f * v44;
                float v47 = v46 - 2.25f;
                float v48 = v47 * v44;
                float v49 = v48 * v44 + 1.0f;
                float v50 = (-0.75f) * v44 + 3.75f;
                float v51 = v50 * v44;
                float v53 = v51 - n52;
                float v55 = v53 * v44 + n54;
                float v56 = v45 ? v49 : v55;
                for (int i57 = 0; i57 < n58; i57 += 1) {
                    int v60 = i57 * n59;
                    int v62 = (int)((uint)v60 / (uint)n61);
                    int v63 = i17 + v62 + (-1);
                    int v64 = max(v63, 0);
                    int v66 = min(v64, n65);
                    int v67 = v11 - v66;
                    int v68 = v67 == 0;
                    int v69 = v68 & v34;
                    int v72 = v5 * n70 + i21 * n71 + i57;
                    float v73 = a1[v72];
                    int v75 = (int)((uint)v60 % (uint)n74);
                    int v77 = v75 * n76 + 1;
                    float v78 = (float)v77;
                    float v80 = v78 / n79;
                    float v81 = v80 + 1.0f;
                    float v82 = v81 - v20;
                    float v83 = fabs(v82);
                    int v84 = v83 <= 1.0f;
                    float v85 = 1.25f * v83;
                    float v86 = v85 - 2.25f;
                    float v87 = v86 * v83;
                    float v88 = v87 * v83 + 1.0f;
                    float v89 = (-0.75f) * v83 + 3.75f;
                    float v90 = v89 * v83;
                    float v92 = v90 - n91;
                    float v94 = v92 * v83 + n93;
                    float v95 = v84 ? v88 : v94;
                    float v96 = v56 * v95;
                    float v97 = v73 * v96;
                    float v98 = v69 ? v97 : 0.0f;
                    acc19 = acc19 + v98;
                }
            }
            acc15 = acc15 + acc19;
        }
        acc12 = acc12 + acc15;
    }
    int v101 = v5 * n99 + v9 * n100 + v11;
    a0[v101] = acc12;
}
