// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4)
__kernel void portable_3a8eaf1f6d29156f8744d4ee(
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
__kernel void portable_00cec2b3c13bd2ef622e247b(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    int n18,
    int n21,
    int n22,
    int n23,
    int n25,
    int n27,
    int n30,
    int n34,
    int n36,
    float n39,
    float n51,
    float n53,
    int n57,
    int n58,
    int n60,
    int n64,
    __global const float* restrict a1,
    int n69,
    int n70,
    int n73,
    int n75,
    float n78,
    float n90,
    float n92,
    __global float* restrict a0,
    int n98,
    int n99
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
            float v19 = (float)i17;
            for (int i20 = 0; i20 < n21; i20 += 1) {
                int v24 = i20 * n22 + n23;
                int v26 = (int)((uint)v24 / (uint)n25);
                int v28 = i13 + v26 + n27;
                int v29 = max(v28, 0);
                int v31 = min(v29, n30);
                int v32 = v9 - v31;
                int v33 = v32 == 0;
                int v35 = (int)((uint)v24 % (uint)n34);
                int v37 = v35 * n36;
                float v38 = (float)v37;
                float v40 = v38 / n39;
                float v41 = v40 + 1.0f;
                float v42 = v41 - v16;
                float v43 = fabs(v42);
                int v44 = v43 <= 1.0f;
                float v45 = 1.25f * v43;
                float v46 = v45 - 2.25f;
                float v47 = v46 * v43;
                float v48 = v47 * v43 + 1.0f;
                float v49 = (-0.75f) * v43 + 3.75f;
                float v50 = v49 * v43;
                float v52 = v50 - n51;
                float v54 = v52 * v43 + n53;
                float v55 = v44 ? v48 : v54;
                for (int i56 = 0; i56 < n57; i56 += 1) {
                    int v59 = i56 * n58;
                    int v61 = (int)((uint)v59 / (uint)n60);
                    int v62 = i17 + v61 + (-1);
                    int v63 = max(v62, 0);
                    int v65 = min(v63, n64);
                    int v66 = v11 - v65;
                    int v67 = v66 == 0;
                    int v68 = v67 & v33;
                    int v71 = v5 * n69 + i20 * n70 + i56;
                    float v72 = a1[v71];
                    int v74 = (int)((uint)v59 % (uint)n73);
                    int v76 = v74 * n75 + 1;
                    float v77 = (float)v76;
                    float v79 = v77 / n78;
                    float v80 = v79 + 1.0f;
                    float v81 = v80 - v19;
                    float v82 = fabs(v81);
                    int v83 = v82 <= 1.0f;
                    float v84 = 1.25f * v82;
                    float v85 = v84 - 2.25f;
                    float v86 = v85 * v82;
                    float v87 = v86 * v82 + 1.0f;
                    float v88 = (-0.75f) * v82 + 3.75f;
                    float v89 = v88 * v82;
                    float v91 = v89 - n90;
                    float v93 = v91 * v82 + n92;
                    float v94 = v83 ? v87 : v93;
                    float v95 = v55 * v94;
                    float v96 = v72 * v95;
                    float v97 = v68 ? v96 : 0.0f;
                    acc15 = acc15 + v97;
                }
            }
        }
        acc12 = acc12 + acc15;
    }
    int v100 = v5 * n98 + v9 * n99 + v11;
    a0[v100] = acc12;
}
