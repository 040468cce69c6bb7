// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_a46a1eca435c834186ba3ffe(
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
__kernel __attribute__((vec_type_hint(float4))) void portable_f44617e522796c8ca02e362d(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    int n18,
    int n20,
    int n23,
    int n26,
    int n28,
    int n32,
    int n33,
    int n35,
    int n42,
    int n43,
    int n45,
    __global const float* restrict a1,
    int n52,
    int n53,
    float n56,
    __global float* restrict a0,
    int n60,
    int n61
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
        int v16 = v9 - i13;
        int v17 = v16 >= 0;
        int v19 = v16 < n18;
        int v21 = i13 < n20;
        for (int i22 = 0; i22 < n23; i22 += 1) {
            int v24 = v11 - i22;
            int v25 = v24 >= 0;
            int v27 = v24 < n26;
            int v29 = i22 < n28;
            int v30 = v21 & v29;
            for (int i31 = 0; i31 < n32; i31 += 1) {
                int v34 = i31 * n33;
                int v36 = (int)((uint)v34 / (uint)n35);
                int v37 = v9 - i13 - v36;
                int v38 = v37 == 0;
                int v39 = v38 & v17;
                int v40 = v39 & v19;
                for (int i41 = 0; i41 < n42; i41 += 1) {
                    int v44 = i41 * n43;
                    int v46 = (int)((uint)v44 / (uint)n45);
                    int v47 = v11 - i22 - v46;
                    int v48 = v47 == 0;
                    int v49 = v40 & v48;
                    int v50 = v49 & v25;
                    int v51 = v50 & v27;
                    int v54 = v5 * n52 + i31 * n53 + i41;
                    float v55 = a1[v54];
                    float v57 = v55 / n56;
                    float v58 = v30 ? v57 : 0.0f;
                    float v59 = v51 ? v58 : 0.0f;
                    acc15 = acc15 + v59;
                }
            }
        }
        acc12 = acc12 + acc15;
    }
    int v62 = v5 * n60 + v9 * n61 + v11;
    a0[v62] = acc12;
}
