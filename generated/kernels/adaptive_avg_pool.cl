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
__kernel __attribute__((vec_type_hint(float4))) void portable_afa8e53183fee563d1624876(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n13,
    int n15,
    int n18,
    int n21,
    int n24,
    int n27,
    int n28,
    int n30,
    int n35,
    int n39,
    int n42,
    int n43,
    int n44,
    int n46,
    int n49,
    __global const float* restrict a1,
    int n57,
    int n58,
    float n62,
    __global float* restrict a0,
    int n66,
    int n67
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
    int v14 = v11 * n13;
    int v16 = (int)((uint)v14 / (uint)n15);
    for (int i17 = 0; i17 < n18; i17 += 1) {
        int v19 = v9 - i17;
        int v20 = v19 >= 0;
        int v22 = v19 < n21;
        int v23 = v20 & v22;
        int v25 = i17 < n24;
        for (int i26 = 0; i26 < n27; i26 += 1) {
            int v29 = i26 * n28;
            int v31 = (int)((uint)v29 / (uint)n30);
            int v32 = v9 - i17 - v31;
            int v33 = v32 == 0;
            for (int i34 = 0; i34 < n35; i34 += 1) {
                int v36 = i34 + v16;
                int v37 = v36 >= 1;
                int v38 = v23 & v37;
                int v40 = v36 < n39;
                int v41 = v38 & v40;
                int v45 = i34 * n42 + v16 * n43 + n44;
                int v47 = (int)((uint)v45 / (uint)n46);
                int v48 = v11 - v47;
                int v50 = v48 >= n49;
                int v51 = v41 & v50;
                int v52 = v48 < 1;
                int v53 = v51 & v52;
                int v54 = v53 & v33;
                int v55 = v48 < 0;
                int v56 = v25 & v55;
                int v59 = v5 * n57 + i26 * n58 + i34 + v16 + (-1);
                int v60 = v37 & v40;
                float v61 = v60 ? a1[v59] : (float)0;
                float v63 = v61 / n62;
                float v64 = v56 ? v63 : 0.0f;
                float v65 = v54 ? v64 : 0.0f;
                acc12 = acc12 + v65;
            }
        }
    }
    int v68 = v5 * n66 + v9 * n67 + v11;
    a0[v68] = acc12;
}
