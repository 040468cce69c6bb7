// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_873d914d591e5181ae5947cd(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    int n11,
    int n12,
    __global float* restrict a0,
    int n17
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    int v13 = v5 * n11 + v7 + n12;
    float v14 = a1[v13];
    float v15 = (float)1 / ((float)1 + exp(-v14));
    float v16 = v10 * v15;
    int v18 = v5 * n17 + v7;
    a0[v18] = v16;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_1297176bd618e8ace431ff56(
    int n1,
    int n4,
    int n6,
    int n8,
    __global const float* restrict a1,
    int n10,
    __global const float* restrict a2,
    int n13,
    int n14,
    int n20,
    int n22,
    int n23,
    int n26,
    int n27,
    int n31,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v7 < n8;
    int v11 = v5 * n10 + v7;
    float v12 = v9 ? a1[v11] : (float)0;
    int v15 = v5 * n13 + v7 + n14;
    float v16 = v9 ? a2[v15] : (float)0;
    float v17 = (float)1 / ((float)1 + exp(-v16));
    float v18 = v12 * v17;
    float v19 = v9 ? v18 : 0.0f;
    int v21 = v7 >= n20;
    int v24 = v5 * n22 + v7 + n23;
    float v25 = v21 ? a1[v24] : (float)0;
    int v28 = v5 * n26 + v7 + n27;
    float v29 = v21 ? a2[v28] : (float)0;
    float v30 = v25 * v29;
    int v32 = v5 * n31 + v7;
    float v33 = a2[v32];
    float v34 = (float)1 / ((float)1 + exp(-v33));
    float v35 = 1.0f - v34;
    float v36 = v34 * v35;
    float v37 = v30 * v36;
    float v38 = v21 ? v37 : 0.0f;
    float v39 = v19 + v38;
    a0[v32] = v39;
}

// Check 2, backward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_97453f7eee06f5c7849649f9(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n12,
    __global const float* restrict a1,
    int n14,
    int n15,
    __global const float* restrict a2,
    int n18,
    int n19,
    int n20,
    int n26,
    int n28,
    int n29,
    int n30,
    int n33,
    int n34,
    int n35,
    int n39,
    int n40,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    int v13 = v9 < n12;
    int v16 = v5 * n14 + v9 * n15 + v11;
    float v17 = v13 ? a1[v16] : (float)0;
    int v21 = v5 * n18 + v9 * n19 + v11 + n20;
    float v22 = v13 ? a2[v21] : (float)0;
    float v23 = (float)1 / ((float)1 + exp(-v22));
    float v24 = v17 * v23;
    float v25 = v13 ? v24 : 0.0f;
    int v27 = v9 >= n26;
    int v31 = v5 * n28 + v9 * n29 + v11 + n30;
    float v32 = v27 ? a1[v31] : (float)0;
    int v36 = v5 * n33 + v9 * n34 + v11 + n35;
    float v37 = v27 ? a2[v36] : (float)0;
    float v38 = v32 * v37;
    int v41 = v5 * n39 + v9 * n40 + v11;
    float v42 = a2[v41];
    float v43 = (float)1 / ((float)1 + exp(-v42));
    float v44 = 1.0f - v43;
    float v45 = v43 * v44;
    float v46 = v38 * v45;
    float v47 = v27 ? v46 : 0.0f;
    float v48 = v25 + v47;
    a0[v41] = v48;
}
