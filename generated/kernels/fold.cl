// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_898a4ef523e5ba6e4115fa16(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n17,
    int n19,
    int n22,
    int n23,
    int n25,
    int n30,
    int n34,
    __global const float* restrict a1,
    int n35,
    int n36,
    int n37,
    int n38,
    int n39,
    int n40,
    int n45,
    __global float* restrict a0,
    int n49,
    int n50,
    int n51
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
    int v18 = (int)((uint)v9 % (uint)n17);
    int v20 = (int)((uint)v9 / (uint)n19);
    for (int i21 = 0; i21 < n22; i21 += 1) {
        int v24 = i21 * n23 + v18;
        int v26 = v24 < n25;
        int v27 = i21 - v20;
        int v28 = v27 < 1;
        int v29 = v26 & v28;
        int v31 = v27 >= n30;
        int v32 = v29 & v31;
        for (int i33 = 0; i33 < n34; i33 += 1) {
            int v41 = v5 * n35 + v15 * n36 + i21 * n37 + v18 * n38 + i33 * n39 + v20 * n40 + v13;
            int v42 = v13 - i33;
            int v43 = v42 >= 0;
            int v44 = v32 & v43;
            int v46 = v42 < n45;
            int v47 = v44 & v46;
            float v48 = v47 ? a1[v41] : (float)0;
            acc16 = acc16 + v48;
        }
    }
    int v52 = v5 * n49 + v9 * n50 + v13 * n51 + v15;
    a0[v52] = acc16;
}

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_b9eea9b4507a13029900d5de(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    __global const float* restrict a1,
    int n16,
    int n17,
    int n18,
    int n19,
    __global float* restrict a0,
    int n22,
    int n23,
    int n24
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
    int v20 = v5 * n16 + v13 * n17 + v15 * n18 + v9 + n19;
    float v21 = a1[v20];
    int v25 = v5 * n22 + v9 * n23 + v13 * n24 + v15;
    a0[v25] = v21;
}

// Check 1, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_6eebe09d52b15981e241a090(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n16,
    int n18,
    __global const float* restrict a1,
    int n20,
    int n21,
    int n22,
    int n23,
    int n25,
    int n28,
    int n34,
    __global float* restrict a0,
    int n38,
    int n39,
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
    int v11 = (int)((uint)i3 / (uint)n10);
    int v13 = (int)((uint)v11 % (uint)n12);
    int v15 = (int)((uint)i3 / (uint)n14);
    int v17 = (int)((uint)v15 % (uint)n16);
    int v19 = (int)((uint)i3 % (uint)n18);
    int v24 = v5 * n20 + v17 * n21 + v9 * n22 + v13 + v19 + n23;
    int v26 = v17 * n25 + v9;
    int v27 = v26 >= 1;
    int v29 = v26 < n28;
    int v30 = v27 & v29;
    int v31 = v13 + v19;
    int v32 = v31 >= 1;
    int v33 = v30 & v32;
    int v35 = v31 < n34;
    int v36 = v33 & v35;
    float v37 = v36 ? a1[v24] : (float)0;
    int v42 = v5 * n38 + v9 * n39 + v13 * n40 + v17 * n41 + v19;
    a0[v42] = v37;
}
