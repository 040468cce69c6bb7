// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_f65ada97f630e1b9f1193ee2(
    int n1,
    int n4,
    int n6,
    int n12,
    int n14,
    __global const float* restrict a2,
    int n15,
    int n16,
    int n17,
    int n20,
    __global uchar* restrict a0,
    int n24,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = ((float)-INFINITY);
    int acc9 = 0;
    float acc10 = ((float)-INFINITY);
    for (int i11 = 0; i11 < n12; i11 += 1) {
        for (int i13 = 0; i13 < n14; i13 += 1) {
            int v18 = v5 * n15 + i11 * n16 + v7 * n17 + i13;
            float v19 = a2[v18];
            int v21 = i11 * n20 + i13;
            int v22 = (!(acc8 >= v19)) & (acc8 == acc8);
            acc8 = v22 ? v19 : acc8;
            acc9 = v22 ? v21 : acc9;
            acc10 = ((acc10 > v19) | (acc10 != acc10)) ? acc10 : v19;
        }
    }
    uchar v23 = (uchar)acc9;
    int v25 = v5 * n24 + v7;
    a0[v25] = v23;
    a1[v25] = acc10;
}

// Check 1, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_94c44ffacfa9e0a2d752c5a4(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    int n14,
    int n16,
    __global const uchar* restrict a1,
    int n17,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n24,
    int n25,
    int n26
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
    int v18 = v5 * n17 + v13;
    int v19 = (int)(a1[v18]);
    int v20 = v9 * n16 + v15 - v19;
    int v21 = v20 == 0;
    float v22 = a2[v18];
    float v23 = v21 ? v22 : 0.0f;
    int v27 = v5 * n24 + v9 * n25 + v13 * n26 + v15;
    a0[v27] = v23;
}

// Check 2, forward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_c1dcc1cfe81f8b39198e5fb1(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n16,
    int n17,
    int n20,
    int n24,
    int n25,
    int n26,
    int n30,
    __global const float* restrict a2,
    int n33,
    int n34,
    int n35,
    int n36,
    int n37,
    int n38,
    int n42,
    __global uchar* restrict a0,
    int n46,
    int n47,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = ((float)-INFINITY);
    int acc13 = 0;
    float acc14 = ((float)-INFINITY);
    for (int i15 = 0; i15 < n16; i15 += 1) {
        int v18 = v9 * n17 + i15;
        int v19 = v18 >= 1;
        int v21 = v18 < n20;
        int v22 = v19 & v21;
        for (int i23 = 0; i23 < n24; i23 += 1) {
            int v27 = v11 * n25 + i23 * n26;
            int v28 = v27 >= 1;
            int v29 = v22 & v28;
            int v31 = v27 < n30;
            int v32 = v29 & v31;
            int v39 = v5 * n33 + v9 * n34 + i15 * n35 + v11 * n36 + i23 * n37 + n38;
            float v40 = v32 ? a2[v39] : (float)0;
            float v41 = v32 ? v40 : ((float)-INFINITY);
            int v43 = i15 * n42 + i23;
            int v44 = (!(acc12 >= v41)) & (acc12 == acc12);
            acc12 = v44 ? v41 : acc12;
            acc13 = v44 ? v43 : acc13;
            acc14 = ((acc14 > v41) | (acc14 != acc14)) ? acc14 : v41;
        }
    }
    uchar v45 = (uchar)acc13;
    int v48 = v5 * n46 + v9 * n47 + v11;
    a0[v48] = v45;
    a1[v48] = acc14;
}

// Check 2, backward (x: float32, rank 4)
__kernel __attribute__((vec_type_hint(float4))) void portable_6777b627c7bc086d41feebd9(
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
    int n27,
    int n28,
    int n32,
    __global const uchar* restrict a1,
    int n33,
    int n34,
    int n35,
    int n36,
    int n39,
    int n42,
    int n47,
    int n48,
    int n50,
    __global const float* restrict a2,
    __global float* restrict a0,
    int n56,
    int n57,
    int n58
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
    int v18 = (int)((uint)v15 % (uint)n17);
    int v20 = (int)((uint)v15 / (uint)n19);
    for (int i21 = 0; i21 < n22; i21 += 1) {
        int v24 = i21 * n23 + v13;
        int v25 = v24 >= 1;
        for (int i26 = 0; i26 < n27; i26 += 1) {
            int v29 = i26 * n28 + v18;
            int v30 = v29 >= 1;
            int v31 = v25 & v30;
            int v37 = v5 * n33 + v9 * n34 - i21 * n35 - i26 + v20 + n36;
            int v38 = i26 - v20;
            int v40 = v38 >= n39;
            int v41 = (int)(v40 ? a1[v37] : (uchar)0);
            int v43 = (int)((uint)v41 / (uint)n42);
            int v44 = i21 * n32 + v13 - v43;
            int v45 = v44 == 1;
            int v46 = v31 & v45;
            int v49 = (int)((uint)v41 % (uint)n48);
            int v51 = i26 * n47 - v49 * n50 + v18;
            int v52 = v51 == 1;
            int v53 = v46 & v52;
            float v54 = v40 ? a2[v37] : (float)0;
            float v55 = v53 ? v54 : 0.0f;
            acc16 = acc16 + v55;
        }
    }
    int v59 = v5 * n56 + v9 * n57 + v13 * n58 + v15;
    a0[v59] = acc16;
}
