// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_c07a540b98ae4bf88ba21f15(
    int n1,
    int n4,
    int n6,
    int n10,
    int n12,
    __global const float* restrict a1,
    int n13,
    int n14,
    int n15,
    float n18,
    __global float* restrict a0,
    int n20
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        for (int i11 = 0; i11 < n12; i11 += 1) {
            int v16 = v5 * n13 + i9 * n14 + v7 * n15 + i11;
            float v17 = a1[v16];
            acc8 = acc8 + v17;
        }
    }
    float v19 = acc8 / n18;
    int v21 = v5 * n20 + v7;
    a0[v21] = v19;
}

// Check 1, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_5d77d9f2c84182a041229403(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    __global const float* restrict a1,
    int n16,
    float n19,
    __global float* restrict a0,
    int n21,
    int n22,
    int n23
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
    int v17 = v5 * n16 + v13;
    float v18 = a1[v17];
    float v20 = v18 / n19;
    int v24 = v5 * n21 + v9 * n22 + v13 * n23 + v15;
    a0[v24] = v20;
}

// Check 2, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_c90ed83410c48668d6bfe415(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    int n15,
    int n18,
    int n22,
    __global const float* restrict a1,
    int n23,
    int n24,
    int n25,
    int n26,
    int n27,
    int n29,
    int n34,
    int n35,
    int n37,
    int n39,
    int n43,
    int n44,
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
    for (int i13 = 0; i13 < n14; i13 += 1) {
        int v16 = v9 * n15 + i13;
        int v17 = v16 >= 1;
        int v19 = v16 < n18;
        int v20 = v17 & v19;
        for (int i21 = 0; i21 < n22; i21 += 1) {
            int v28 = v5 * n23 + v9 * n24 + i13 * n25 + v11 * n26 + i21 + n27;
            int v30 = v11 * n29 + i21;
            int v31 = v30 >= 1;
            int v32 = v20 & v31;
            float v33 = v32 ? a1[v28] : (float)0;
            acc12 = acc12 + v33;
        }
    }
    int v36 = v9 * n34 + n35;
    int v38 = min(v36, n37);
    int v40 = v9 * n39 + (-1);
    int v41 = max(v40, 0);
    int v42 = v38 - v41;
    int v45 = v11 * n44 + (-1);
    int v46 = max(v45, 0);
    int v47 = v11 * n43 - v46 + 1;
    int v48 = v42 * v47;
    float v49 = (float)v48;
    float v50 = acc12 / v49;
    int v53 = v5 * n51 + v9 * n52 + v11;
    a0[v53] = v50;
}

// Check 2, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_303774f4c340eaea8188d5ff(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n18,
    int n20,
    int n21,
    int n26,
    int n27,
    __global const float* restrict a1,
    int n30,
    int n31,
    int n32,
    int n33,
    int n36,
    int n37,
    int n40,
    int n41,
    int n42,
    int n44,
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
    int v17 = v15 + 1;
    int v19 = (int)((uint)v17 / (uint)n18);
    int v22 = v19 * n21 + (-1);
    int v23 = max(v22, 0);
    int v24 = v19 * n20 - v23 + 1;
    for (int i25 = 0; i25 < n26; i25 += 1) {
        int v28 = i25 * n27 + v13;
        int v29 = v28 >= 1;
        int v34 = v5 * n30 + v9 * n31 - i25 * n32 + v19 + n33;
        float v35 = a1[v34];
        int v38 = v9 * n36 - i25 * n37 + 1;
        int v39 = max(v38, 0);
        int v43 = v9 * n40 - i25 * n41 + n42;
        int v45 = min(v43, n44);
        int v46 = - v39 + v45;
        int v47 = v46 * v24;
        float v48 = (float)v47;
        float v49 = v35 / v48;
        float v50 = v29 ? v49 : 0.0f;
        acc16 = acc16 + v50;
    }
    int v54 = v5 * n51 + v9 * n52 + v13 * n53 + v15;
    a0[v54] = acc16;
}
