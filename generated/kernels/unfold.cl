// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4)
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

// Check 1, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_8d0ac059df78aa8b99c0ada4(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    int n17,
    int n20,
    int n21,
    int n23,
    int n29,
    __global const float* restrict a1,
    int n30,
    int n31,
    int n32,
    int n33,
    int n34,
    __global float* restrict a0,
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
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    int v13 = v9 + 1;
    int v15 = (int)((uint)v13 % (uint)n14);
    int v16 = v9 - v15 + 1;
    int v18 = (int)((uint)v16 / (uint)n17);
    for (int i19 = 0; i19 < n20; i19 += 1) {
        int v22 = i19 * n21 + v15;
        int v24 = v22 < n23;
        int v25 = i19 - v18;
        int v26 = v25 < 1;
        int v27 = v24 & v26;
        for (int i28 = 0; i28 < n29; i28 += 1) {
            int v35 = v5 * n30 + i19 * n31 + v15 * n32 + i28 * n33 + v18 * n34 + v11 + 1;
            float v36 = v27 ? a1[v35] : (float)0;
            acc12 = acc12 + v36;
        }
    }
    int v39 = v5 * n37 + v9 * n38 + v11;
    a0[v39] = acc12;
}
