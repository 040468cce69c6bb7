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
__kernel __attribute__((vec_type_hint(float4))) void portable_5f4861dc39fec8ee68f7322f(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n13,
    int n15,
    int n18,
    int n19,
    int n23,
    int n27,
    __global const float* restrict a1,
    int n28,
    int n29,
    int n30,
    int n31,
    int n32,
    int n33,
    __global float* restrict a0,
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
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    int v14 = (int)((uint)v9 % (uint)n13);
    int v16 = (int)((uint)v9 / (uint)n15);
    for (int i17 = 0; i17 < n18; i17 += 1) {
        int v20 = i17 * n19 + v14;
        int v21 = v20 >= 1;
        int v22 = i17 - v16;
        int v24 = v22 >= n23;
        int v25 = v21 & v24;
        for (int i26 = 0; i26 < n27; i26 += 1) {
            int v34 = v5 * n28 + i17 * n29 + v14 * n30 + i26 * n31 + v16 * n32 + v11 + n33;
            float v35 = v25 ? a1[v34] : (float)0;
            acc12 = acc12 + v35;
        }
    }
    int v38 = v5 * n36 + v9 * n37 + v11;
    a0[v38] = acc12;
}
