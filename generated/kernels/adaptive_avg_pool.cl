// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4)
__kernel void portable_abd2fac5f67396eeeccd73a2(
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
__kernel void portable_6b8329c68ceb06400cfa1500(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    int n17,
    int n19,
    int n22,
    int n25,
    int n27,
    int n31,
    int n32,
    int n34,
    int n41,
    int n42,
    int n44,
    __global const float* restrict a1,
    int n51,
    int n52,
    float n55,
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
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v15 = v9 - i13;
        int v16 = v15 >= 0;
        int v18 = v15 < n17;
        int v20 = i13 < n19;
        for (int i21 = 0; i21 < n22; i21 += 1) {
            int v23 = v11 - i21;
            int v24 = v23 >= 0;
            int v26 = v23 < n25;
            int v28 = i21 < n27;
            int v29 = v20 & v28;
            for (int i30 = 0; i30 < n31; i30 += 1) {
                int v33 = i30 * n32;
                int v35 = (int)((uint)v33 / (uint)n34);
                int v36 = v9 - i13 - v35;
                int v37 = v36 == 0;
                int v38 = v37 & v16;
                int v39 = v38 & v18;
                for (int i40 = 0; i40 < n41; i40 += 1) {
                    int v43 = i40 * n42;
                    int v45 = (int)((uint)v43 / (uint)n44);
                    int v46 = v11 - i21 - v45;
                    int v47 = v46 == 0;
                    int v48 = v39 & v47;
                    int v49 = v48 & v24;
                    int v50 = v49 & v26;
                    int v53 = v5 * n51 + i30 * n52 + i40;
                    float v54 = a1[v53];
                    float v56 = v54 / n55;
                    float v57 = v29 ? v56 : 0.0f;
                    float v58 = v50 ? v57 : 0.0f;
                    acc12 = acc12 + v58;
                }
            }
        }
    }
    int v61 = v5 * n59 + v9 * n60 + v11;
    a0[v61] = acc12;
}
