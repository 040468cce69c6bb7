// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_94f06f75b087264b7dc3eae8(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n10,
    int n13,
    int n14,
    int n17,
    __global float* restrict a0,
    int n20
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v8 = v5 + (-1);
    int v9 = max(v8, -v8);
    int v11 = - v9 + n10;
    int v12 = max(v11, -v11);
    int v15 = v7 + n14;
    int v16 = max(v15, -v15);
    int v18 = - v12 * n13 + v16 + n17;
    float v19 = a1[v18];
    int v21 = v5 * n20 + v7;
    a0[v21] = v19;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_41c93fbfc9b45321a91cd295(
    int n1,
    int n4,
    int n6,
    int n11,
    int n15,
    int n20,
    int n23,
    int n26,
    int n28,
    int n34,
    int n41,
    __global const float* restrict a1,
    int n42,
    int n50,
    __global float* restrict a0,
    int n54
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    int v9 = v5 + 1;
    int v10 = v5 >= 1;
    int v12 = v5 < n11;
    int v13 = v10 & v12;
    int v14 = - v5 + 1;
    int v16 = - v5 + n15;
    int v17 = v12 ? v16 : (-1);
    int v18 = v13 ? v14 : v17;
    int v19 = v13 ? v17 : (-1);
    int v21 = v7 + n20;
    int v22 = v7 >= 1;
    int v24 = v7 < n23;
    int v25 = v22 & v24;
    int v27 = - v7 + n26;
    int v29 = - v7 + n28;
    int v30 = v24 ? v29 : (-1);
    int v31 = v25 ? v27 : v30;
    int v32 = v25 ? v30 : (-1);
    for (int i33 = 0; i33 < n34; i33 += 1) {
        int v35 = i33 == 0;
        int v36 = i33 == 1;
        int v37 = v36 ? v18 : v19;
        int v38 = v35 ? v9 : v37;
        int v39 = v38 >= 0;
        for (int i40 = 0; i40 < n41; i40 += 1) {
            int v43 = i40 == 0;
            int v44 = i40 == 1;
            int v45 = v44 ? v31 : v32;
            int v46 = v43 ? v21 : v45;
            int v47 = v38 * n42 + v46;
            int v48 = v46 >= 0;
            int v49 = v39 & v48;
            int v51 = v46 < n50;
            int v52 = v49 & v51;
            float v53 = v52 ? a1[v47] : (float)0;
            acc8 = acc8 + v53;
        }
    }
    int v55 = v5 * n54 + v7;
    a0[v55] = acc8;
}

// Check 2, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_d99d73038472d665a7f9d122(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    int n13,
    int n16,
    int n19,
    int n20,
    int n23,
    __global float* restrict a0,
    int n26,
    int n27
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v14 = v9 + n13;
    int v15 = max(v14, -v14);
    int v17 = - v15 + n16;
    int v18 = max(v17, -v17);
    int v21 = - v11 + n20;
    int v22 = max(v21, -v21);
    int v24 = v5 * n12 - v18 * n19 - v22 + n23;
    float v25 = a1[v24];
    int v28 = v5 * n26 + v9 * n27 + v11;
    a0[v28] = v25;
}

// Check 2, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_010f37459306bbc6c2698fe0(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n13,
    int n16,
    int n19,
    int n21,
    int n23,
    int n28,
    int n30,
    int n32,
    int n36,
    int n42,
    int n46,
    __global const float* restrict a1,
    int n47,
    int n48,
    __global float* restrict a0,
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
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    int v14 = v9 + n13;
    int v15 = v9 >= 1;
    int v17 = v9 < n16;
    int v18 = v15 & v17;
    int v20 = - v9 + n19;
    int v22 = v9 < n21;
    int v24 = - v9 + n23;
    int v25 = v22 ? v24 : (-1);
    int v26 = v18 ? v20 : v25;
    int v27 = v18 ? v25 : (-1);
    int v29 = v11 + n28;
    int v31 = v11 < n30;
    int v33 = - v11 + n32;
    int v34 = v31 ? v33 : (-1);
    for (int i35 = 0; i35 < n36; i35 += 1) {
        int v37 = i35 == 0;
        int v38 = i35 == 1;
        int v39 = v38 ? v26 : v27;
        int v40 = v37 ? v14 : v39;
        int v41 = v40 >= 0;
        int v43 = v40 < n42;
        int v44 = v41 & v43;
        for (int i45 = 0; i45 < n46; i45 += 1) {
            int v49 = i45 == 0;
            int v50 = i45 == 1;
            int v51 = v50 ? v34 : (-1);
            int v52 = v49 ? v29 : v51;
            int v53 = v5 * n47 + v40 * n48 + v52;
            int v54 = v52 >= 0;
            int v55 = v44 & v54;
            float v56 = v55 ? a1[v53] : (float)0;
            acc12 = acc12 + v56;
        }
    }
    int v59 = v5 * n57 + v9 * n58 + v11;
    a0[v59] = acc12;
}

// Check 3, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_a0e69444a86265f09925e29b(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    int n9,
    int n12,
    __global float* restrict a0,
    int n16
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v10 = v7 + n9;
    int v11 = max(v10, 0);
    int v13 = min(v11, n12);
    int v14 = v5 * n8 + v13;
    float v15 = a1[v14];
    int v17 = v5 * n16 + v7;
    a0[v17] = v15;
}

// Check 3, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_67f721d1a1f8e7247dd48f0a(
    int n1,
    int n4,
    int n6,
    int n10,
    int n11,
    int n12,
    int n15,
    __global const float* restrict a1,
    int n19,
    int n20,
    int n22,
    int n25,
    __global float* restrict a0,
    int n30
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = 0.0f;
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v13 = v7 * n11 + i9 + n12;
        int v14 = max(v13, 0);
        int v16 = min(v14, n15);
        int v17 = v7 - v16;
        int v18 = v17 == 0;
        int v21 = v5 * n19 + v7 * n20 + i9 + (-1);
        int v23 = v7 * n22 + i9;
        int v24 = v23 >= 1;
        int v26 = v23 < n25;
        int v27 = v24 & v26;
        float v28 = v27 ? a1[v21] : (float)0;
        float v29 = v18 ? v28 : 0.0f;
        acc8 = acc8 + v29;
    }
    int v31 = v5 * n30 + v7;
    a0[v31] = acc8;
}

// Check 4, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_cb124163608cb382c7892b65(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a1,
    int n12,
    int n14,
    int n16,
    int n17,
    int n19,
    __global float* restrict a0,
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
    int v11 = (int)((uint)i3 % (uint)n10);
    int v13 = v9 + n12;
    int v15 = (int)((uint)v13 % (uint)n14);
    int v18 = v11 + n17;
    int v20 = (int)((uint)v18 % (uint)n19);
    int v21 = v15 * n16 + v20;
    float v22 = a1[v21];
    int v25 = v5 * n23 + v9 * n24 + v11;
    a0[v25] = v22;
}

// Check 4, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_a9baa7d8722761117412ee60(
    int n1,
    int n4,
    int n6,
    int n10,
    int n12,
    int n13,
    int n15,
    int n20,
    int n21,
    int n23,
    __global const float* restrict a1,
    int n28,
    int n29,
    __global float* restrict a0,
    int n33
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
            int v14 = i11 + n13;
            int v16 = (int)((uint)v14 % (uint)n15);
            int v17 = v5 - v16;
            int v18 = v17 == 0;
            for (int i19 = 0; i19 < n20; i19 += 1) {
                int v22 = i19 + n21;
                int v24 = (int)((uint)v22 % (uint)n23);
                int v25 = v7 - v24;
                int v26 = v25 == 0;
                int v27 = v18 & v26;
                int v30 = i9 * n28 + i11 * n29 + i19;
                float v31 = a1[v30];
                float v32 = v27 ? v31 : 0.0f;
                acc8 = acc8 + v32;
            }
        }
    }
    int v34 = v5 * n33 + v7;
    a0[v34] = acc8;
}
